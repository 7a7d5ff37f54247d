import { describe } from 'vitest'
import { openShop } from '../../../support/shop'
import { amending } from './amending'
import { previews } from './previews'
import { statements } from './statements'

openShop()

describe('amending', amending)
describe('previews', previews)
describe('statements', statements)
