import type { PayloadRequest } from 'payload'
import { billingOf } from '@/features/sales/bookings/billing'
import { tripOf } from '@/features/sales/bookings/describe'
import { awaitsAnswer } from '@/features/sales/bookings/new-dates'
import { noteInvoiced } from '@/features/sales/bookings/store'
import { totalCents } from '@/features/sales/statement/lines'
import type { Booking, Invoice } from '@/payload-types'
import { issueDocument, tripKey } from './issue-document'
import { holderOf } from './queries'
import { cancellationOf, documentsDue, invoicedCents, standingFor } from './rules'

/** After a move, or new dates that the booker has accepted. */
async function isForAnotherTrip(req: PayloadRequest, booking: Booking, invoice: Invoice) {
  const trip = await tripOf(req, booking)
  const isSettled = booking.status !== 'cancelled' && !awaitsAnswer(booking, trip)
  return isSettled && totalCents(booking) > 0 && invoice.trip !== tripKey(booking, trip)
}

/** Brings a booking's documents in line with its statement and its trip, and returns the new ones. */
export async function issueWhatIsDue(
  req: PayloadRequest,
  booking: Booking,
  earlier: Invoice[],
  { replace, key }: { replace?: boolean | null; key?: string } = {},
) {
  const docs = [...earlier]
  const holder = holderOf(booking)
  const standing = standingFor(docs, holder)
  const [original] = standing
  const hasBuyer = Boolean(billingOf(booking))
  if (original && hasBuyer && (replace || (await isForAnotherTrip(req, booking, original))))
    docs.push(await issueDocument(req, booking, cancellationOf(standing)))
  for (const planned of documentsDue(booking, holder, docs))
    if (planned.follows.length || hasBuyer)
      docs.push(await issueDocument(req, booking, planned, key))
  await noteInvoiced(req, booking.id, docs.length ? invoicedCents(docs) : null)
  return docs.slice(earlier.length)
}
