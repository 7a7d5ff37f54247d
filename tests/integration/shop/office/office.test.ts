import { describe } from 'vitest'
import { withAdNetworks } from '../../../support/advertising'
import { openShop } from '../../../support/shop'
import { addressChanges } from './address-changes'
import { demoData } from './demo-data'
import { inquiryReports } from './inquiry-reports'
import { optOuts } from './opt-outs'
import { retention } from './retention'
import { sourceReports } from './source-reports'
import { systemTest } from './system-test'
import { tiedVisits } from './tied-visits'
import { toDo } from './to-do'

openShop()

describe('reports on inquiries', inquiryReports)
describe('reports on where visitors and bookings come from', sourceReports)
describe('retention', retention)
describe('demo data', demoData)
describe('people: opt-outs through staff', optOuts)
describe('people: changes of address', addressChanges)
describe('people: their visits', tiedVisits)
describe('what waits', toDo)

describe('advertising', () => {
  withAdNetworks()
  describe('the system test', systemTest)
})
