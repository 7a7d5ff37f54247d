import { describe } from 'vitest'
import { openShop } from '../../../support/shop'
import { ownLinks } from './own-links'
import { questions } from './questions'
import { shares } from './shares'
import { waivers } from './waivers'

openShop()

describe('a tour’s questions', questions)
describe('a traveller’s own link', ownLinks)
describe('a traveller’s own share', shares)
describe('the waiver', waivers)
