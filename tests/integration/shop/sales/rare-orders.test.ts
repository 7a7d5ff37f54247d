import { describe } from 'vitest'
import { openShop } from '../../../support/shop'
import { migratedBookings } from './migrated-bookings'
import { dropsInRareOrders, paymentsInRareOrders, refundsInRareOrders } from './rare-orders'

openShop()

describe('dropping a traveller after other changes', dropsInRareOrders)
describe('discounts and refunds that meet', refundsInRareOrders)
describe('changes before a booking is confirmed', paymentsInRareOrders)
describe('bookings from before lines', migratedBookings)
