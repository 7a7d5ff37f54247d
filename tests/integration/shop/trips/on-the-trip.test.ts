import { describe } from 'vitest'
import { openShop } from '../../../support/shop'
import { arrivals } from './arrivals'
import { guidesLink } from './guide-link'
import { rooms } from './rooms'
import { travellersSheet } from './trip-sheet'

openShop()

describe('rooms', rooms)
describe('arrivals', arrivals)
describe('the guide’s link', guidesLink)
describe('the traveller’s offline copy', travellersSheet)
