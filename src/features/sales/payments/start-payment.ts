import type { PayloadRequest } from 'payload'
import { acceptance } from '@/features/sales/bookings/contract'
import { awaitsPayment, firstPaymentDue, isHolding } from '@/features/sales/bookings/rules'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { knownName, requireTraveller } from '@/features/sales/bookings/travellers'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { withLock } from '@/lib/base/lock'
import { formatEuros } from '@/lib/base/money'
import { idOf } from '@/lib/cms/relation'
import type { Booking, PaymentAttempt } from '@/payload-types'
import { isProviderError, type PaymentProvider } from '@/providers/payments'
import { MIN_CARD_CENTS } from './amount-range'
import { amountToPay, takesPaymentByLink, type AmountChoice } from './amount-to-pay'
import { attemptsOf } from './attempts'
import { checkAttempt } from './check-attempt'
import { canConfirmTransfer } from './confirm-transfer'
import { isReusable, nextCheck } from './rules'
import { shareToPay, type ShareChoice } from './share-to-pay'
import { changeAttempt, supersedeAttempts } from './store'

/** Turns a provider's failure into words for the visitor. */
export async function atProvider<T>(req: PayloadRequest, work: () => Promise<T>): Promise<T> {
  try {
    return await work()
  } catch (err) {
    if (!isProviderError(err)) throw err
    req.payload.logger.warn({ err }, 'A payment provider failed')
    throw new Refusal(
      503,
      'The payment provider is not answering. Your seats are still held: try again, or choose another way to pay.',
    )
  }
}

export function requirePayable(booking: Booking) {
  if (!awaitsPayment(booking))
    throw new Refusal(409, 'This booking is already paid, or its payment is being processed.', {
      bookingId: booking.id,
    })
  if (booking.resolution) throw new Refusal(409, 'This departure has been cancelled.')
  if (!isHolding(booking, now()))
    throw new Refusal(409, 'Your seats are no longer held. Please try again.')
  if (!firstPaymentDue(booking))
    throw new Refusal(409, 'Nothing is due now, so this booking is completed without a payment.', {
      code: 'nothing-to-pay',
    })
}

/**
 * Checks earlier attempts for payments that we have not recorded yet, before a new attempt starts.
 * Provider errors are ignored, so that one provider's outage does not block the other.
 */
export async function catchUp(req: PayloadRequest, bookingId: string) {
  for (const { id, status } of await attemptsOf(req, bookingId)) {
    if (status !== 'open' && status !== 'processing') continue
    await checkAttempt(req, id).catch((error: unknown) => {
      if (!isProviderError(error)) throw error
    })
  }
}

/** A checkout gives neither. The private page gives `byLink`, and a traveller's own page `share`. */
type Choice = { byLink?: AmountChoice; share?: ShareChoice }

async function amountOf(
  req: PayloadRequest,
  booking: Booking,
  earlier: PaymentAttempt[],
  { byLink, share }: Choice,
) {
  if (share) return shareToPay(req, booking, earlier, share)
  // A checkout that comes back to its confirmed booking must not be asked for the balance.
  if (!(byLink && takesPaymentByLink(booking, earlier))) requirePayable(booking)
  return byLink ? amountToPay(req, booking, byLink) : firstPaymentDue(booking)
}

async function bookersChanges(
  req: PayloadRequest,
  booking: Booking,
  provider: PaymentProvider['name'],
  { byLink }: Choice,
) {
  const isByTransfer = booking.status === 'awaiting-transfer' || canConfirmTransfer(booking)
  return {
    // A look at another way to pay ends neither a transfer's mailed link nor the wait for its money.
    method: isByTransfer ? ('transfer' as const) : provider,
    ...(await acceptance(req, booking, byLink?.particulars)),
  }
}

export function payerFields(booking: Booking, payer: string) {
  const traveller = requireTraveller(booking, payer)
  return {
    payer,
    forTraveller: payer,
    payerName: knownName(booking, traveller),
    email: traveller.email,
  }
}

/** The attempt is stored before the provider hears of it, so that no payment can exist without its record. */
const openAttempt = (
  req: PayloadRequest,
  bookingId: string,
  { name: provider, mode }: PaymentProvider,
  choice: Choice,
) =>
  withBooking(req, bookingId, async (booking) => {
    const earlier = await attemptsOf(req, booking.id)
    const amountCents = await amountOf(req, booking, earlier, choice)
    const forBalance = booking.status === 'confirmed'
    const payer = choice.share?.travellerId ?? null
    if (provider === 'stripe' && amountCents < MIN_CARD_CENTS)
      throw new Refusal(
        409,
        `Less than ${formatEuros(MIN_CARD_CENTS)} cannot be paid by card. Please choose another way to pay, or write to us.`,
      )
    const reusable = earlier.find(
      (each) =>
        each.provider === provider &&
        each.mode === mode &&
        (each.payer ?? null) === payer &&
        each.amountCents === amountCents &&
        Boolean(each.forBalance) === forBalance &&
        isReusable(each, booking, now()),
    )
    if (reusable) return { attempt: reusable, replaces: false }

    // Companions may be paying their own shares at the same time.
    await supersedeAttempts(req, booking.id, [payer])
    await saveBooking(
      req,
      booking,
      payer
        ? { paidShares: booking.paidShares ?? {} }
        : await bookersChanges(req, booking, provider, choice),
    )
    const start = { provider, status: 'open', startedAt: now().toISOString() } as const
    const data = {
      ...start,
      mode,
      booking: booking.id,
      revision: booking.priceRevision,
      amountCents,
      forBalance,
      ...(payer && payerFields(booking, payer)),
      nextCheckAt: nextCheck(start, now())?.toISOString(),
    }
    return {
      attempt: await req.payload.create({ collection: 'payment-attempts', data, depth: 0, req }),
      replaces: earlier.length > 0,
    }
  })

/** Starts a payment, or returns the existing one if it still matches. */
export const startPayment = (
  req: PayloadRequest,
  booking: Booking,
  provider: PaymentProvider,
  choice: Choice = {},
) =>
  withLock(`booking ${booking.id}`, async () => {
    await catchUp(req, booking.id)
    const { attempt, replaces } = await openAttempt(req, booking.id, provider, choice)
    if (replaces) await catchUp(req, booking.id)
    const { id: attemptId, providerId, amountCents } = attempt
    return atProvider(req, async () => {
      if (providerId)
        return {
          id: providerId,
          clientSecret: await provider.clientSecret?.(providerId),
          amountCents,
        }
      // These values must be the same on every retry, or the provider refuses the idempotency key.
      const created = await provider.create({
        attemptId,
        amountCents,
        description: `Booking ${booking.reference}`,
        purpose: {
          reference: booking.reference,
          departureId: idOf(booking.departure),
          seats: booking.groupSize,
          payer: attempt.payer ?? undefined,
        },
      })
      await changeAttempt(req, attemptId, { providerId: created.id })
      return { ...created, amountCents }
    })
  })
