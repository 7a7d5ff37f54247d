import type { Job } from '@/lib/runtime/jobs'
import { expireVisits } from './daily-totals'

export const analyticsJobs: Job[] = [{ name: 'visit totals', everySeconds: 60, run: expireVisits }]
