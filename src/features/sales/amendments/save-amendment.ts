import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { mailBooker } from '@/features/sales/bookings/booking-mail'
import { amendedContract } from '@/features/sales/bookings/contract'
import { receiptRows, tripOf } from '@/features/sales/bookings/describe'
import { isKnownToBooker } from '@/features/sales/bookings/rules'
import { saveBooking } from '@/features/sales/bookings/save-booking'
import { sharesIn } from '@/features/sales/ledger/shares'
import { supersedeAttempts } from '@/features/sales/payments/store'
import { linesToStayAboveZero } from '@/features/sales/statement/floor'
import { figuresOf, linesOf, withLines } from '@/features/sales/statement/lines'
import { statementOf } from '@/features/sales/statement/statement'
import { Refusal } from '@/lib/base/errors'
import { sumBy } from '@/lib/base/lists'
import { withCommas } from '@/lib/base/words'
import type { Booking } from '@/payload-types'
import { refundProposal } from './cancellation-rules'

const MAX_LINES = 5000

export async function requireAmendable(req: PayloadRequest, booking: Booking) {
  if (booking.status === 'cancelled') throw new Refusal(409, 'This booking is cancelled.')
  if (booking.isErased) throw new Refusal(409, 'This booking has been erased.')
  if (booking.resolution || (await tripOf(req, booking)).isCancelled)
    throw new Refusal(409, 'Its departure is cancelled. Move the booking, or cancel it.')
}

/** The part of the proposed refund that is a dropped traveller's own money, and not the booker's to spend. */
const leaversOwnCents = ({ proposedShares, paidShares }: Booking) =>
  sumBy(Object.entries(sharesIn(proposedShares)), ([id, cents = 0]) =>
    Math.min(cents, sharesIn(paidShares)[id] ?? 0),
  )

/** A lower price puts any surplus before the owner. A higher one first uses up a refund that still waits. */
function refundAfter(before: Booking, changed: Booking): Partial<Booking> | undefined {
  if (changed.status !== 'confirmed') return undefined
  const proposed = changed.proposedRefundCents ?? 0
  const returningCents = (before.returningCents ?? 0) - (before.proposedRefundCents ?? 0) + proposed
  // Money that was refunded before a restore may just have been taken off the proposal.
  const ahead = (before.refundedAheadCents ?? 0) - (changed.refundedAheadCents ?? 0)
  const due = statementOf({ ...changed, returningCents }).dueCents + ahead
  const rise = figuresOf(changed).priceCents - before.priceCents
  if (rise < 0 && due < 0) return refundProposal(changed, -due)
  const used = Math.min(rise, due, proposed - leaversOwnCents(changed))
  return used > 0 ? { proposedRefundCents: proposed - used || null } : undefined
}

/**
 * The refund is part of the same save. A booking that was saved as overpaid would count goodwill
 * that is still on its way as the refund of that overpayment.
 */
export async function saveAmendment(
  req: PayloadRequest,
  before: Booking,
  changes: Partial<Booking>,
) {
  const changed = { ...before, ...changes }
  if (linesOf(changed).length > MAX_LINES)
    throw new Refusal(409, `A booking can have ${withCommas(MAX_LINES)} lines at most.`)
  const lines = withLines(changed, linesToStayAboveZero(before, changed))
  const booking = await saveBooking(req, before, {
    ...changes,
    ...lines,
    ...refundAfter(before, { ...changed, ...lines }),
    isAmended: true,
  })
  if (booking.priceRevision !== before.priceRevision || booking.priceCents < before.priceCents)
    await supersedeAttempts(req, booking.id)
  return booking
}

type News = {
  /** For the audit log, so it names nobody. */
  done: string
  /** A sentence for the booker. */
  change: string
}

/** Writes the audit entry, and mails the new statement and contract. */
export async function announce(req: PayloadRequest, booking: Booking, { done, change }: News) {
  const summary = `Booking ${booking.reference}: ${done}`
  await audit(req, { action: 'amend', summary, record: booking.id })
  if (!isKnownToBooker(booking)) return
  const receipt = await receiptRows(req, booking)
  await mailBooker(
    req,
    booking,
    'bookingAmended',
    { change, receipt },
    await amendedContract(req, booking),
  )
}
