import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { mailBooker, mailWithoutLink } from '@/features/sales/bookings/booking-mail'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { mailTraveller } from '@/features/sales/bookings/traveller-mail'
import { entriesWhere } from '@/features/sales/ledger/entries'
import { formerPayerOf } from '@/features/sales/ledger/payers'
import { outstandingRefunds, refundsWhere, totalOf } from '@/features/sales/ledger/refunds'
import { netPaidCents } from '@/features/sales/ledger/rules'
import { sharePayerOf, type Shares } from '@/features/sales/ledger/shares'
import { now } from '@/lib/base/clock'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { sumBy } from '@/lib/base/lists'
import { formatEuros } from '@/lib/base/money'
import type { Booking, PaymentAttempt, Refund } from '@/payload-types'
import { attemptsOf } from './attempts'
import { refundsOfShares } from './share-refunds'

/**
 * How much of a charge can still be refunded, after the amounts that refund requests have reserved.
 */
export async function refundableCents(req: PayloadRequest, { id }: PaymentAttempt) {
  const ofCharge = { attempt: { equals: id } }
  const left = netPaidCents(await entriesWhere(req, ofCharge))
  const reserved = await refundsWhere(req, {
    ...ofCharge,
    status: { in: ['requested', 'pending'] },
  })
  return Math.max(0, left - totalOf(reserved))
}

/**
 * A form that is sent again with a different amount is not a double click, so it must not be
 * reported as a success.
 */
export function requireSameAmount(earlierCents: number, amountCents: number) {
  if (earlierCents !== amountCents)
    throw new Refusal(
      409,
      `This form was already sent with ${formatEuros(earlierCents)}. Reload the page to enter another amount.`,
    )
}

type Request = Pick<
  Refund,
  'amountCents' | 'reason' | 'requestKey' | 'automatic' | 'overpaidCents' | 'owedAt'
> & {
  lowersPrice: boolean
}

/** Stores the refund request, which reserves its amount. A job sends it to the provider. */
export const commitRefund = (
  req: PayloadRequest,
  { id, booking, mode, outcome }: PaymentAttempt,
  request: Request,
) =>
  req.payload.create({
    collection: 'refunds',
    data: {
      ...request,
      lowersPrice: request.lowersPrice && outcome === 'applied',
      attempt: id,
      booking,
      mode,
      status: 'requested',
      nextTryAt: now().toISOString(),
    },
    depth: 0,
    req,
  })

function mailRefund(
  req: PayloadRequest,
  booking: Booking,
  totalCents: number,
  byTransferCents: number,
) {
  const amount = formatEuros(totalCents)
  if (byTransferCents === 0) return mailBooker(req, booking, 'refundOnline', { amount })
  if (byTransferCents === totalCents)
    return mailBooker(req, booking, 'refundByTransfer', { amount })
  return mailBooker(req, booking, 'refundInParts', {
    amount,
    onlineAmount: formatEuros(totalCents - byTransferCents),
    transferAmount: formatEuros(byTransferCents),
  })
}

const isShare = ({ payer, outcome }: PaymentAttempt) => Boolean(payer) && outcome === 'applied'

async function partsOfShares(
  req: PayloadRequest,
  booking: Booking,
  attempts: PaymentAttempt[],
  amountCents: number,
  forLeavers: Shares,
) {
  const payments = []
  for (const attempt of attempts.filter(isShare))
    payments.push({ attempt, cents: await refundableCents(req, attempt) })
  const heldCents = (booking.paidCents ?? 0) - totalOf(await outstandingRefunds(req, booking.id))
  const otherCents = heldCents - sumBy(payments, ({ cents }) => cents)
  return refundsOfShares(booking, payments, { amountCents, otherCents, forLeavers })
}

/**
 * Splits a refund across the booking's payments, and mails whoever gets it. It starts with those that
 * were not applied to the booking, gives travellers who paid for themselves their part, and ends with
 * an earlier holder's. What cannot be refunded by card or PayPal is owed by hand.
 */
export async function refundBooking(
  req: PayloadRequest,
  booking: Booking,
  request: Request,
  forLeavers: Shares = {},
) {
  const rank = (attempt: PaymentAttempt) =>
    attempt.outcome !== 'applied' ? 0 : attempt.payer ? 1 : formerPayerOf(booking, attempt) ? 3 : 2
  const attempts = (await attemptsOf(req, booking.id)).sort((a, b) => rank(a) - rank(b))
  let ofShares: Map<string, number> | undefined
  let toTravellers = 0
  let rest = request.amountCents
  let toFormers = 0
  // An overpayment goes back first. That part is noted now, or a later charge would make it goodwill.
  const part = (amountCents: number) => {
    const stillOverpaid = 0 - (booking.dueCents ?? 0) - (request.amountCents - rest)
    return {
      ...request,
      amountCents,
      overpaidCents: Math.max(0, Math.min(amountCents, stillOverpaid)),
    }
  }
  for (const attempt of attempts) {
    if (isShare(attempt)) ofShares ??= await partsOfShares(req, booking, attempts, rest, forLeavers)
    const amountCents =
      ofShares?.get(attempt.id) ?? Math.min(rest, await refundableCents(req, attempt))
    if (amountCents) await commitRefund(req, attempt, part(amountCents))
    rest -= amountCents
    if (!amountCents) continue
    const amount = formatEuros(amountCents)
    const traveller = sharePayerOf(booking, attempt)
    const former = formerPayerOf(booking, attempt)
    if (traveller) {
      toTravellers += amountCents
      await mailTraveller(req, booking, traveller, 'shareRefunded', { amount })
    } else if (former) {
      toFormers += amountCents
      await mailWithoutLink(req, booking, former, 'refundAfterHandOver', amount)
    }
  }
  if (rest) {
    const data = {
      ...part(rest),
      lowersPrice: request.lowersPrice && booking.status === 'confirmed',
      booking: booking.id,
      mode: booking.mode,
      status: 'owed',
    } as const
    await req.payload.create({ collection: 'refunds', data, depth: 0, req })
  }
  if (toFormers)
    await mailBooker(req, booking, 'refundToEarlierHolder', { amount: formatEuros(toFormers) })
  if (toTravellers)
    await mailBooker(req, booking, 'refundToTraveller', { amount: formatEuros(toTravellers) })
  const toBooker = request.amountCents - toFormers - toTravellers
  if (toBooker) await mailRefund(req, booking, toBooker, rest)
}

/** A refund that the owner starts: as goodwill, or to return an unwanted payment. */
export const requestRefund = (
  req: PayloadRequest,
  bookingId: unknown,
  request: Omit<Request, 'automatic' | 'lowersPrice'>,
) =>
  withBooking(req, bookingId, async (booking) => {
    const earlier = await refundsWhere(req, {
      booking: { equals: booking.id },
      requestKey: { equals: request.requestKey },
    })
    if (earlier.length) return requireSameAmount(totalOf(earlier), request.amountCents)
    const most = Math.max(0, (booking.paidCents ?? 0) - (booking.returningCents ?? 0))
    if (request.amountCents > most)
      throw fieldRefusal(
        'amountCents',
        `At most ${formatEuros(most)} is paid and not yet going back.`,
        409,
      )
    await refundBooking(req, booking, { ...request, lowersPrice: true })
    // Also makes two simultaneous requests collide, so that they cannot both reserve the same money.
    await saveBooking(req, booking)
    await audit(req, {
      action: 'refund',
      summary: `${formatEuros(request.amountCents)} on booking ${booking.reference}`,
      record: booking.id,
    })
  })
