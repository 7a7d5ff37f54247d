import { describe } from 'vitest'
import { openShop } from '../../../support/shop'
import { questions } from './questions'

openShop()

describe('a tour’s questions', questions)
