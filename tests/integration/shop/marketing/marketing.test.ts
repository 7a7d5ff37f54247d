import { describe } from 'vitest'
import { withAdNetworks } from '../../../support/advertising'
import { openShop } from '../../../support/shop'
import { adConnections } from './ad-connections'
import { announcementGroups } from './announcement-groups'
import { audiences } from './audiences'
import { campaignBudgets } from './campaign-budgets'
import { campaignDelivery } from './campaign-delivery'
import { campaignResults } from './campaign-results'
import { campaigns } from './campaigns'
import { uploadedLists } from './uploaded-lists'

openShop()

describe('people: tags and groups', announcementGroups)

describe('advertising', () => {
  withAdNetworks()
  describe('connections', adConnections)
  describe('audiences', audiences)
  describe('uploaded lists', uploadedLists)
  describe('campaigns', campaigns)
  describe('campaign budgets', campaignBudgets)
  describe('campaign delivery', campaignDelivery)
  describe('what campaigns bring', campaignResults)
})
