import { deliverMail } from '@/features/platform/mail/deliver-mail'
import type { Job } from '@/lib/runtime/jobs'
import { askProviders } from './after-restore/ask-providers'
import { followDirectory } from './people/directory'
import { deleteOldNotes } from './people/notes'
import { updateInquiryTotals } from './reports/inquiry-totals'
import { deleteExpired } from './retention/delete-expired'
import { whySkip } from './stale-mail/why-stale'

// Mail is sent from here, because only the top level knows when each kind no longer applies.
const mailLane = (name: string, bulk: boolean): Job => ({
  name,
  everySeconds: 1,
  run: (payload) => deliverMail(payload, { bulk, whySkip }),
})

export const officeJobs: Job[] = [
  mailLane('mail', false),
  mailLane('announcement mail', true),
  { name: 'retention', everySeconds: 600, run: deleteExpired },
  { name: 'old notes', everySeconds: 3600, run: deleteOldNotes },
  { name: 'search directory', everySeconds: 10, run: followDirectory },
  { name: 'inquiry totals', everySeconds: 60, run: updateInquiryTotals },
  { name: 'after a restore', everySeconds: 3, run: askProviders },
]
