import { describe } from 'vitest'
import { openShop } from '../../../support/shop'
import { documents } from './documents'
import { preparationGuide } from './preparation-guide'
import { privateFiles } from './private-files'

openShop()

describe('a private file', privateFiles)
describe('a document', documents)
describe('the preparation guide', preparationGuide)
