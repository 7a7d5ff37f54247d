import type { Job } from '@/lib/runtime/jobs'
import { deleteOldMessages } from './messages/personal-data'
import { sendDueMessages } from './messages/send-due'
import { eraseLeftTrips } from './quotes/erase-trip'
import { markExpiredQuotes } from './quotes/follow'
import { requestReviews } from './reviews/request-reviews'

export const tripsJobs: Job[] = [
  { name: 'messages from staff', everySeconds: 5, run: sendDueMessages },
  { name: 'old messages from staff', everySeconds: 3600, run: deleteOldMessages },
  { name: 'expired quotes', everySeconds: 60, run: markExpiredQuotes },
  { name: 'private trips', everySeconds: 600, run: eraseLeftTrips },
  { name: 'review requests', everySeconds: 30, run: requestReviews },
]
