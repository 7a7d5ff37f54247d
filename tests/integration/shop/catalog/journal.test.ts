import { describe } from 'vitest'
import { openShop } from '../../../support/shop'
import { articles } from './articles'
import { downloads } from './downloads'

openShop()

describe('the journal', articles)
describe('downloads', downloads)
