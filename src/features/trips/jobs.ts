import type { Job } from '@/lib/runtime/jobs'
import { markExpiredQuotes } from './quotes/follow'
import { requestReviews } from './reviews/request-reviews'

export const tripsJobs: Job[] = [
  { name: 'expired quotes', everySeconds: 60, run: markExpiredQuotes },
  { name: 'review requests', everySeconds: 30, run: requestReviews },
]
