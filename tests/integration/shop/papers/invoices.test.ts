import { describe } from 'vitest'
import { openShop } from '../../../support/shop'
import { invoiceNumbers } from './invoice-numbers'
import { invoicing } from './invoicing'

openShop()

describe('an invoice', invoicing)
describe('invoice numbers', invoiceNumbers)
