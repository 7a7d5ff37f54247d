import { endAbandonedTransactions } from '@/lib/db/abandoned-transactions'
import type { Job } from '@/lib/runtime/jobs'
import { checkStoredAddresses } from './address-check/stored-status'
import { backUpNightly } from './backup/nightly'
import { removeUnusedFiles } from './files/remove-unused'
import { deleteOldMail } from './mail/retention'

export const platformJobs: Job[] = [
  { name: 'abandoned transactions', everySeconds: 5, run: endAbandonedTransactions },
  { name: 'old mail', everySeconds: 3600, run: deleteOldMail },
  { name: 'unused files', everySeconds: 60, run: removeUnusedFiles },
  { name: 'nightly backup', everySeconds: 600, run: backUpNightly },
  { name: 'address checks', everySeconds: 2, run: checkStoredAddresses },
]
