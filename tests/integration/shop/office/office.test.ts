import { describe } from 'vitest'
import { withAdNetworks } from '../../../support/advertising'
import { openShop } from '../../../support/shop'
import { addressChanges } from './address-changes'
import { demoData } from './demo-data'
import { optOuts } from './opt-outs'
import { reports } from './reports'
import { retention } from './retention'
import { systemTest } from './system-test'
import { tiedVisits } from './tied-visits'

openShop()

describe('reports', reports)
describe('retention', retention)
describe('demo data', demoData)
describe('people: opt-outs through staff', optOuts)
describe('people: changes of address', addressChanges)
describe('people: their visits', tiedVisits)

describe('advertising', () => {
  withAdNetworks()
  describe('the system test', systemTest)
})
