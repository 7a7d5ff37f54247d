import { describe } from 'vitest'
import { openShop } from '../../../support/shop'
import { countingVisits } from './counting-visits'

openShop()

describe('counting visits', countingVisits)
