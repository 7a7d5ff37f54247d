import { describe } from 'vitest'
import { openShop } from '../../../support/shop'
import { changesInAnyOrder } from './any-order/changes'
import { checkoutsInAnyOrder } from './any-order/checkouts'

openShop()

describe('checkouts in any order', checkoutsInAnyOrder)
describe('changes to bookings in any order', changesInAnyOrder)
