import { describe } from 'vitest'
import { openShop } from '../../../support/shop'
import { documents } from './documents'
import { owing } from './owing'
import { preparationGuide } from './preparation-guide'
import { privateFiles } from './private-files'

openShop()

describe('a private file', privateFiles)
describe('a document', documents)
describe('the preparation guide', preparationGuide)
describe('a reminder of what is owed', owing)
