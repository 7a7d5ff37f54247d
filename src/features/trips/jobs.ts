import type { Job } from '@/lib/runtime/jobs'

export const tripsJobs: Job[] = []
