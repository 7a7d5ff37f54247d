import { describe } from 'vitest'
import { openShop } from '../../../support/shop'
import { acceptingQuotes } from './accepting-quotes'
import { endingQuotes } from './ending-quotes'
import { inquiryReplies } from './inquiry-replies'
import { quotePrivacy } from './quote-privacy'
import { writingQuotes } from './writing-quotes'

openShop()

describe('replying to an inquiry', inquiryReplies)
describe('writing a quote', writingQuotes)
describe('accepting a quote', acceptingQuotes)
describe('a quote that has ended', endingQuotes)
describe('a client’s trip and data', quotePrivacy)
