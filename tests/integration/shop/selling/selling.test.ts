import { describe } from 'vitest'
import { openShop } from '../../../support/shop'
import { codes } from './codes'
import { extras } from './extras'
import { leavingCheckout } from './leaving-checkout'
import { prices } from './prices'

openShop()

describe('extras', extras)
describe('discount codes', codes)
describe('early prices and plans', prices)
describe('a checkout that is left and taken up elsewhere', leavingCheckout)
