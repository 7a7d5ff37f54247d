import { expireVisits } from '@/features/analytics/daily-totals'
import { watchContent } from '@/features/catalog/content/watch-content'
import { removeLooseFiles } from '@/features/catalog/gallery/store-files'
import { queueAnnouncements } from '@/features/marketing/announcements/send-announcement'
import { syncUploads } from '@/features/marketing/audiences/upload-audience'
import { syncCampaigns } from '@/features/marketing/campaigns/sync'
import { askProviders } from '@/features/office/after-restore/ask-providers'
import { updateInquiryTotals } from '@/features/office/reports/inquiry-totals'
import { deleteExpired } from '@/features/office/retention/delete-expired'
import { objection } from '@/features/office/stale-mail/why-stale'
import { checkStoredAddresses } from '@/features/platform/address-check/stored-status'
import { backUpNightly } from '@/features/platform/backup/nightly'
import { deliverMail } from '@/features/platform/mail/deliver-mail'
import { deleteOldMail } from '@/features/platform/mail/retention'
import { resolveCancelledDepartures } from '@/features/sales/amendments/cancel-departure'
import { markLapsedHolds } from '@/features/sales/bookings/expire-holds'
import { anonymiseOldBookings, eraseTravelDetails } from '@/features/sales/bookings/retention'
import { reconcile } from '@/features/sales/payments/reconcile'
import { sendRefunds } from '@/features/sales/payments/send-refunds'
import { sendReminders } from '@/features/sales/reminders/send-reminders'
import { advanceWaitingLists } from '@/features/sales/waiting-list/offers'
import { endAbandonedTransactions } from '@/lib/db/abandoned-transactions'
import { repeat, type Job } from '@/lib/runtime/jobs'
import { watchDatabase } from '@/lib/runtime/outage'
import { gate } from '@/lib/runtime/request-gate.mjs'
import { admitRequest } from '@/server/request-limits/admit-request'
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
