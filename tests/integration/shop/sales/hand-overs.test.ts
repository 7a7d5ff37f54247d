import { describe } from 'vitest'
import { openShop } from '../../../support/shop'
import { codeReports } from './code-reports'
import { handingOver } from './handing-over'
import { recordedPayments } from './recorded-payments'

openShop()

describe('payments that staff record', recordedPayments)
describe('handing over', handingOver)
describe('the report on discount codes', codeReports)
