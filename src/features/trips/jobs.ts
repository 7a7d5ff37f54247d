import type { Job } from '@/lib/runtime/jobs'
import { requestReviews } from './reviews/request-reviews'

export const tripsJobs: Job[] = [{ name: 'review requests', everySeconds: 30, run: requestReviews }]
