import type { Job } from '@/lib/runtime/jobs'
import { removeLooseFiles } from './gallery/store-files'

export const catalogJobs: Job[] = [
  { name: 'loose photo files', everySeconds: 600, run: removeLooseFiles },
]
