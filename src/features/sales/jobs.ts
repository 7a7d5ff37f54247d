import { resolveCancelledDepartures } from '@/features/sales/amendments/resolve-cancelled-departures'
import type { Job } from '@/lib/runtime/jobs'
import { markLapsedHolds } from './bookings/expire-holds'
import { anonymiseOldBookings, eraseTravelDetails } from './bookings/retention'
import { followBookings } from './invoices/follow-bookings'
import { eraseOldInvoices } from './invoices/personal-data'
import { fetchFees } from './fees/fetch-fees'
import { reconcile } from './payments/reconcile'
import { sendRefunds } from './payments/send-refunds'
import { sendReminders } from './reminders/send-reminders'
import { advanceWaitingLists } from './waiting-list/offers'

export const salesJobs: Job[] = [
  { name: 'reconciliation', everySeconds: 3, run: reconcile },
  { name: 'refunds', everySeconds: 2, run: sendRefunds },
  { name: 'provider fees', everySeconds: 3, run: fetchFees },
  { name: 'waiting lists', everySeconds: 2, run: advanceWaitingLists },
  { name: 'lapsed holds', everySeconds: 15, run: markLapsedHolds },
  { name: 'cancelled departures', everySeconds: 2, run: resolveCancelledDepartures },
  { name: 'invoices', everySeconds: 2, run: followBookings },
  { name: 'old invoices', everySeconds: 3600, run: eraseOldInvoices },
  { name: 'reminders', everySeconds: 30, run: sendReminders },
  { name: 'travel details', everySeconds: 600, run: eraseTravelDetails },
  { name: 'old bookings', everySeconds: 3600, run: anonymiseOldBookings },
]
