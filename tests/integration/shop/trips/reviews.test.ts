import { beforeEach, describe } from 'vitest'
import { beginAsking } from '../../../support/reviews'
import { openShop } from '../../../support/shop'
import { reviewRequests } from './review-requests'
import { writtenReviews } from './written-reviews'

openShop()
beforeEach(beginAsking)

describe('a review request', reviewRequests)
describe('a review', writtenReviews)
