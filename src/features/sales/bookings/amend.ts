import type { PayloadRequest } from 'payload'
import { forDepartures } from '@/features/catalog/seats/seat-maps'
import { isOwedByHand, outstandingRefunds, totalOf } from '@/features/sales/ledger/refunds'
import type { Rows } from '@/features/sales/statement/rows'
import { statementOf, type Statement } from '@/features/sales/statement/statement'
import { Refusal } from '@/lib/base/errors'
import { keyedHash } from '@/lib/base/keyed-hash'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'
import { withoutMail } from './booking-mail'
import { bookingRows, detailRows, receiptRows, tripOf } from './describe'
import { saveBooking } from './save-booking'
import type { Controls } from './schema'
import { bookingStates } from './states'

/** A booking after an action, whether that was only previewed or was carried out. */
export type Outcome = {
  /** For a preview, send these two back with the action. */
  revision: number
  shown: string
  status: Booking['status']
  statement: Statement
  /** The part of what is being refunded that waits for the owner. */
  proposedRefundCents: number
  /** The part that no provider sends, so that the operator must. */
  refundByHandCents: number
  /** The status, the trip and the party, and the statement, as they are printed. */
  state: string
  summary: Rows
  /** What else an action can change: who holds the booking and travels, its hold, a request to cancel. */
  details: Rows
  rows: Rows
}

export type Preview = Outcome & { before: Outcome; warning?: string }

async function outcomeOf(req: PayloadRequest, id: string): Promise<Outcome> {
  const booking = await findOrRefuse(req, 'bookings', id)
  const trip = await tripOf(req, booking)
  const result = {
    status: booking.status,
    statement: statementOf(booking),
    proposedRefundCents: booking.proposedRefundCents ?? 0,
    refundByHandCents: totalOf((await outstandingRefunds(req, id)).filter(isOwedByHand)),
    summary: bookingRows(booking, trip),
  }
  return {
    ...result,
    state: bookingStates[booking.status].label,
    details: detailRows(booking, trip),
    rows: await receiptRows(req, booking),
    revision: booking.revision,
    shown: keyedHash(req.payload, 'outcome', JSON.stringify(result)),
  }
}

/** Thrown to roll a preview's transaction back. */
class Previewed extends Error {
  constructor(readonly outcome: Outcome) {
    super('A preview stores nothing.')
  }
}

/** Notes the request's key on the booking. Returns nothing if the action has been done already. */
async function useKey(req: PayloadRequest, booking: Booking, name: string, input: Controls) {
  const { key, revision, shown, preview, mail, ...values } = input
  if (!key) return booking
  const digest = keyedHash(req.payload, 'request', JSON.stringify(values))
  const keys = booking.requestKeys ?? []
  // Version 0.1.0 stored the key alone.
  const earlier = keys.find((each) => each === key || each.startsWith(`${key}\n${name}\n`))
  if (!earlier)
    return saveBooking(req, booking, { requestKeys: [...keys, `${key}\n${name}\n${digest}`] })
  if (earlier === key || earlier.endsWith(digest)) return undefined
  throw new Refusal(
    409,
    'This form was already sent with other values. Reload the page to send it again.',
  )
}

type Action = {
  name: string
  /** Another departure whose seats the action changes. */
  otherDeparture?: string
  /** What staff should know before they go on. It is asked before the action, and refuses nothing. */
  warn?: (booking: Booking) => Promise<string | undefined> | undefined
  act: (booking: Booking) => Promise<unknown>
}

/**
 * Carries out an action on a booking, once for its `key`. A preview runs the very same code and
 * rolls it back. `revision` catches a booking that has changed since the preview, and `shown` any
 * other reason for a different result, such as a new day or a new price.
 */
export async function amend(
  req: PayloadRequest,
  id: unknown,
  input: Controls,
  { name, otherDeparture, warn, act }: Action,
): Promise<Outcome | Preview> {
  async function run() {
    const stored = await findOrRefuse(req, 'bookings', id)
    const before = await outcomeOf(req, stored.id)
    const booking = await useKey(req, stored, name, input)
    if (!booking) return input.preview ? { ...before, before } : before
    const warning = await warn?.(booking)
    await (input.mail === false ? withoutMail(req, () => act(booking)) : act(booking))

    const outcome = await outcomeOf(req, stored.id)
    const preview: Preview = { ...outcome, before, warning, revision: stored.revision }
    if (input.preview) throw new Previewed(preview)
    const isAsShown =
      (input.revision ?? stored.revision) === stored.revision &&
      (input.shown || outcome.shown) === outcome.shown
    if (isAsShown) return outcome
    throw new Refusal(
      409,
      'The booking has changed since you looked, so nothing was done. Check the new result.',
      { code: 'booking-changed', preview },
    )
  }

  const { departure } = await findOrRefuse(req, 'bookings', id)
  const departures = [idOf(departure), ...(otherDeparture ? [otherDeparture] : [])]
  return forDepartures(req, departures, run).catch((error: unknown) => {
    if (error instanceof Previewed) return error.outcome
    throw error
  })
}
