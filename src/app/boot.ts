import { checkStoredAddresses } from '@/features/address-check/stored-status'
import { askProviders } from '@/features/after-restore/ask-providers'
import { expireVisits } from '@/features/analytics/daily-totals'
import { queueAnnouncements } from '@/features/announcements/send-announcement'
import { syncUploads } from '@/features/audiences/upload-audience'
import { backUpNightly } from '@/features/backup/nightly'
import { markLapsedHolds } from '@/features/bookings/expire-holds'
import { anonymiseOldBookings, eraseTravelDetails } from '@/features/bookings/retention'
import { syncCampaigns } from '@/features/campaigns/sync'
import { resolveCancelledDepartures } from '@/features/changes/cancel-departure'
import { watchContent } from '@/features/content/watch-content'
import { removeLooseFiles } from '@/features/gallery/store-files'
import { deliverMail } from '@/features/mail/deliver-mail'
import { deleteOldMail } from '@/features/mail/retention'
import { reconcile } from '@/features/payments/reconcile'
import { sendRefunds } from '@/features/payments/send-refunds'
import { sendReminders } from '@/features/reminders/send-reminders'
import { updateInquiryTotals } from '@/features/reports/inquiry-totals'
import { deleteExpired } from '@/features/retention/delete-expired'
import { objection } from '@/features/stale-mail/why-stale'
import { admitRequest } from '@/features/request-limits/admit-request'
import { advanceWaitingLists } from '@/features/waiting-list/offers'
import { endAbandonedTransactions } from '@/lib/abandoned-transactions'
import { repeat, type Job } from '@/lib/jobs'
import { watchDatabase } from '@/lib/outage'
import { gate } from '@/lib/request-gate.mjs'
import { cms } from './cms'

const mailLane = (name: string, bulk: boolean): Job => ({
  name,
  everySeconds: 1,
  run: (payload) => deliverMail(payload, { bulk, objection }),
})

const jobs: Job[] = [
  mailLane('mail', false),
  mailLane('announcement mail', true),
  { name: 'announcements', everySeconds: 1, run: queueAnnouncements },
  { name: 'reconciliation', everySeconds: 3, run: reconcile },
  { name: 'abandoned transactions', everySeconds: 5, run: endAbandonedTransactions },
  { name: 'refunds', everySeconds: 2, run: sendRefunds },
  { name: 'waiting lists', everySeconds: 2, run: advanceWaitingLists },
  { name: 'lapsed holds', everySeconds: 15, run: markLapsedHolds },
  { name: 'cancelled departures', everySeconds: 2, run: resolveCancelledDepartures },
  { name: 'reminders', everySeconds: 30, run: sendReminders },
  { name: 'travel details', everySeconds: 600, run: eraseTravelDetails },
  { name: 'loose photo files', everySeconds: 600, run: removeLooseFiles },
  { name: 'visit totals', everySeconds: 60, run: expireVisits },
  { name: 'old bookings', everySeconds: 3600, run: anonymiseOldBookings },
  { name: 'retention', everySeconds: 600, run: deleteExpired },
  { name: 'old mail', everySeconds: 3600, run: deleteOldMail },
  { name: 'uploaded lists', everySeconds: 5, run: syncUploads },
  { name: 'campaigns', everySeconds: 15, run: syncCampaigns },
  { name: 'inquiry totals', everySeconds: 60, run: updateInquiryTotals },
  { name: 'after a restore', everySeconds: 3, run: askProviders },
  { name: 'nightly backup', everySeconds: 600, run: backUpNightly },
  { name: 'address checks', everySeconds: 2, run: checkStoredAddresses },
]

export async function boot() {
  const payload = await cms()
  gate.admit = (request, response) => admitRequest(payload, request, response)
  void watchDatabase(payload)
  void watchContent(payload)
  for (const job of jobs) void repeat(payload, job)
}
