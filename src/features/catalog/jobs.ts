import type { Job } from '@/lib/runtime/jobs'
import { removeUntouchedDrafts } from './drafts/untouched-drafts'
import { removeLooseFiles } from './gallery/store-files'
import { storeMissing } from './missing-addresses/store'
import { runSchedules } from './schedules/run-schedules'

export const catalogJobs: Job[] = [
  { name: 'loose photo files', everySeconds: 600, run: removeLooseFiles },
  { name: 'untouched drafts', everySeconds: 3600, run: removeUntouchedDrafts },
  { name: 'schedules', everySeconds: 5, run: runSchedules },
  { name: 'missing addresses', everySeconds: 60, run: storeMissing },
]
