import { describe } from 'vitest'
import { withAdNetworks } from '../support/advertising'
import { openShop } from '../support/shop'
import { oddInput } from './shop/all-routes/odd-input'
import { oddStaffInput } from './shop/all-routes/odd-staff-input'
import { countingVisits } from './shop/analytics/counting-visits'
import { departureTour } from './shop/catalog/departure-tour'
import { photoFiles } from './shop/catalog/photo-files'
import { publicPhotos } from './shop/catalog/public-photos'
import { versions } from './shop/catalog/versions'
import { adConnections } from './shop/marketing/ad-connections'
import { announcementGroups } from './shop/marketing/announcement-groups'
import { audiences } from './shop/marketing/audiences'
import { campaignBudgets } from './shop/marketing/campaign-budgets'
import { campaignDelivery } from './shop/marketing/campaign-delivery'
import { campaignResults } from './shop/marketing/campaign-results'
import { campaigns } from './shop/marketing/campaigns'
import { uploadedLists } from './shop/marketing/uploaded-lists'
import { addressChanges } from './shop/office/address-changes'
import { demoData } from './shop/office/demo-data'
import { optOuts } from './shop/office/opt-outs'
import { reports } from './shop/office/reports'
import { retention } from './shop/office/retention'
import { systemTest } from './shop/office/system-test'
import { tiedVisits } from './shop/office/tied-visits'
import { locks } from './shop/platform/locks'
import { mailTrouble } from './shop/platform/mail-trouble'
import { nightlyBackup } from './shop/platform/nightly-backup'
import { owners } from './shop/platform/owners'
import { passwords } from './shop/platform/passwords'
import { resending } from './shop/platform/resending'
import { secondFactor } from './shop/platform/second-factor'
import { signingIn } from './shop/platform/signing-in'
import { staleSaves } from './shop/platform/stale-saves'
import { transactions } from './shop/platform/transactions'
import { typedAddresses } from './shop/platform/typed-addresses'
import { anyOrder } from './shop/sales/any-order'
import { cancelledDepartures } from './shop/sales/cancelled-departures'
import { cancelling } from './shop/sales/cancelling'
import { deskWork } from './shop/sales/desk-work'
import { hoarding } from './shop/sales/hoarding'
import { holds } from './shop/sales/holds'
import { keepingRecords } from './shop/sales/keeping-records'
import { paying } from './shop/sales/paying'
import { privatePage } from './shop/sales/private-page'
import { races } from './shop/sales/races'
import { reconciling } from './shop/sales/reconciling'
import { refunds } from './shop/sales/refunds'
import { reminders } from './shop/sales/reminders'
import { sealing } from './shop/sales/sealing'
import { staleTravellers } from './shop/sales/stale-travellers'
import { transfers } from './shop/sales/transfers'
import { waitingInVain } from './shop/sales/waiting-in-vain'
import { waitingList } from './shop/sales/waiting-list'
import { wholeDeparture } from './shop/sales/whole-departure'

// One file, because starting Payload takes longer than most of these groups do.
openShop()

describe('holds', holds)
describe('seats that strangers keep from sale', hoarding)
describe('paying', paying)
describe('reconciling', reconciling)
describe('refunds and disputes', refunds)
describe('transfers', transfers)
describe('the waiting list', waitingList)
describe('waiting parties that mail does not reach', waitingInVain)
describe('the private page', privatePage)
describe('reminders', reminders)
describe('cancelling and moving', cancelling)
describe('a departure that is cancelled or changed', cancelledDepartures)
describe('work at the desk', deskWork)
describe('saves from a stale form', staleSaves)
describe('saves of travellers from a stale screen', staleTravellers)
describe('a departure’s tour', departureTour)
describe('locks and preferences', locks)
describe('a whole departure', wholeDeparture)
describe('keeping records', keepingRecords)
describe('addresses as they are typed', typedAddresses)
describe('sealing', sealing)
describe('trouble with the mail server', mailTrouble)
describe('resending mail', resending)
describe('people: opt-outs through staff', optOuts)
describe('people: changes of address', addressChanges)
describe('people: their visits', tiedVisits)
describe('people: tags and groups', announcementGroups)
describe('owners', owners)
describe('going back to a version', versions)
describe('the files of a photo', photoFiles)
describe('photos that a stranger may read', publicPhotos)
describe('accounts: signing in', signingIn)
describe('accounts: passwords', passwords)
describe('accounts: the second factor', secondFactor)
describe('transactions that do not take turns', races)
describe('transactions that are cut short', transactions)
describe('the nightly backup', nightlyBackup)
describe('odd input', oddInput)
describe('any order of events', anyOrder)
describe('counting visits', countingVisits)
describe('reports', reports)
describe('retention', retention)
describe('demo data', demoData)

describe('advertising', () => {
  withAdNetworks()
  describe('connections', adConnections)
  describe('audiences', audiences)
  describe('uploaded lists', uploadedLists)
  describe('campaigns', campaigns)
  describe('campaign budgets', campaignBudgets)
  describe('campaign delivery', campaignDelivery)
  describe('what campaigns bring', campaignResults)
  describe('the system test', systemTest)
  // Last, since it leaves odd settings behind.
  describe('odd input from staff', oddStaffInput)
})
