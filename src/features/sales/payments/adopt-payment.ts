import type { PayloadRequest } from 'payload'
import { holdingItsMail } from '@/features/platform/backup/restore-hold'
import { alertStaff } from '@/features/sales/bookings/alert-staff'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { travellersOf } from '@/features/sales/bookings/travellers'
import { now } from '@/lib/base/clock'
import { idOf } from '@/lib/cms/relation'
import { modelOf } from '@/lib/db/model'
import { inTransaction } from '@/lib/db/transaction'
import type { Booking } from '@/payload-types'
import type { PaymentProvider, RemotePayment } from '@/providers/payments'
import { attemptsOf } from './attempts'
import { checkAttempt } from './check-attempt'
import { findLostBooking, saveLostBooking, type LostPayment } from './lost-bookings'
import { recordMovements } from './record-movements'
import { catchUp, payerFields } from './start-payment'
import { insertAttempt, type AttemptValues } from './store'

type OwnPayment = RemotePayment & { attemptId: string }

function lostPayment({ name, mode }: PaymentProvider, remote: OwnPayment): LostPayment {
  const returned = [
    ...remote.refunds.filter(({ status }) => status !== 'failed'),
    ...remote.disputes.filter(({ funds }) => funds === 'withdrawn'),
  ]
  return {
    provider: name,
    mode,
    attemptId: remote.attemptId,
    paymentId: remote.id,
    chargeId: remote.charge?.id ?? remote.pendingChargeId,
    createdAt: remote.createdAt,
    amountCents: remote.charge?.amountCents,
    returnedCents: returned.reduce((sum, { amountCents }) => sum + amountCents, 0),
  }
}

/** Recreates a lost payment attempt, with the id that the provider has stored for it. */
export const recreateAttempt = async (
  req: PayloadRequest,
  booking: Booking,
  payment: LostPayment,
  more: AttemptValues = {},
) =>
  insertAttempt(req, {
    ...{ _id: payment.attemptId, provider: payment.provider, mode: payment.mode },
    ...{ providerId: payment.paymentId, chargeId: payment.chargeId },
    booking: booking.id,
    revision: booking.priceRevision,
    status: 'open',
    forBalance: booking.status === 'confirmed',
    amountCents:
      payment.amountCents ??
      (booking.status === 'confirmed' ? (booking.dueCents ?? 0) : booking.firstPaymentCents),
    startedAt: payment.createdAt ?? now(),
    nextCheckAt: now(),
    ...more,
  })

/** The share of someone who joined after the backup counts for the party, as they have no seat. */
const shareOf = (booking: Booking, payer: string) =>
  travellersOf(booking).some(({ id }) => id === payer) ? payerFields(booking, payer) : { payer }

async function addToBooking(
  req: PayloadRequest,
  id: string,
  payment: LostPayment,
  { purpose }: OwnPayment,
) {
  // An earlier payment may have confirmed the booking, which makes this one its balance.
  await catchUp(req, id)
  await withBooking(req, id, async (stored) => {
    if ((await attemptsOf(req, id)).some((attempt) => attempt.id === payment.attemptId)) return
    const { seats, departureId, payer } = purpose ?? {}
    await recreateAttempt(req, stored, payment, payer ? shareOf(stored, payer) : {})
    const booking = payer
      ? await saveBooking(req, stored, { paidShares: stored.paidShares ?? {} })
      : stored
    if (!seats || (seats === booking.groupSize && departureId === idOf(booking.departure))) return
    const sameDeparture = departureId === idOf(booking.departure)
    await holdingItsMail(req, booking, () =>
      alertStaff(req, booking, { code: 'restore-payment-differs', seats, sameDeparture }),
    )
  })
  return checkAttempt(req, payment.attemptId)
}

const addToLostBooking = (req: PayloadRequest, payment: LostPayment, remote: OwnPayment) =>
  inTransaction(req, async () => {
    const { provider, mode, paymentId } = payment
    const { purpose, payer } = remote
    const added = await recordMovements(req, { provider, mode }, remote)
    const _id = purpose?.reference ?? paymentId
    const known = await findLostBooking(req, _id)
    // A charge that the restored ledger already has is from before the backup, and belonged to no
    // booking then.
    if (known ? known.dismissed : remote.charge && !added.some(({ kind }) => kind === 'charge'))
      return
    const others = known?.payments.filter((each) => each.paymentId !== paymentId) ?? []
    const earlier = known?.payments.find((each) => each.paymentId === paymentId)?.entries ?? []
    const entries = [...earlier, ...added.map(({ id }) => id)]
    await saveLostBooking(req, {
      ...{ _id, mode, departureId: purpose?.departureId, seats: purpose?.seats },
      ...{ name: payer?.name, email: payer?.email?.toLowerCase() },
      ...known,
      payments: [...others, { ...payment, entries }],
    })
  })

/** Records a payment that this site started, but whose attempt was lost in a restore. */
export async function adoptPayment(
  req: PayloadRequest,
  provider: PaymentProvider,
  remote: OwnPayment,
) {
  if (remote.status !== 'paid' && remote.status !== 'processing') return undefined
  const payment = lostPayment(provider, remote)
  const reference = remote.purpose?.reference
  const booking = reference && (await modelOf(req.payload, 'bookings').exists({ reference }))
  return booking
    ? addToBooking(req, String(booking._id), payment, remote)
    : addToLostBooking(req, payment, remote)
}
