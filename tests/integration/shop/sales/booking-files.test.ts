import { describe } from 'vitest'
import { openShop } from '../../../support/shop'
import { exportingBookings } from './exporting-bookings'
import { importedMail } from './imported-mail'
import { importingAgain } from './importing-again'
import { importingBookings } from './importing-bookings'

openShop()

describe('importing bookings', importingBookings)
describe('importing again', importingAgain)
describe('the mail of an imported booking', importedMail)
describe('exporting bookings', exportingBookings)
