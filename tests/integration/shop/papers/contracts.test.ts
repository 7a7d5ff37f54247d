import { describe } from 'vitest'
import { openShop } from '../../../support/shop'
import { contractVersions } from './contract-versions'
import { deadlines } from './deadlines'
import { information } from './information'
import { newDates } from './new-dates'

openShop()

describe('before paying', information)
describe('the contract', contractVersions)
describe('new dates', newDates)
describe('Today', deadlines)
