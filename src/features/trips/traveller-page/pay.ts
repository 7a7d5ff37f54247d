import type { PayloadRequest } from 'payload'
import { countsHere } from '@/features/platform/trade-mode/rules'
import { acceptance } from '@/features/sales/bookings/contract'
import { confirmationPath } from '@/features/sales/bookings/links'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { refuseLiveSample } from '@/features/sales/bookings/terms'
import {
  amountToPay,
  takesPaymentByLink,
  type AmountChoice,
} from '@/features/sales/payments/amount-to-pay'
import { attemptsOf } from '@/features/sales/payments/attempts'
import { requireProvider } from '@/features/sales/payments/methods'
import { startPayment } from '@/features/sales/payments/start-payment'
import { transferRows } from '@/features/sales/payments/transfer-rows'
import { Refusal } from '@/lib/base/errors'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'
import type { ProviderName } from '@/providers/payments'

export async function payableDeparture(req: PayloadRequest, booking: Booking) {
  if (!countsHere(booking.mode))
    throw new Refusal(409, 'This booking was a trial, and cannot be paid for.')
  // The booking stands even if its tour has since been taken off the site.
  const departure = await findOrRefuse(req, 'departures', idOf(booking.departure), 1)
  if (departure.cancelledAt) throw new Refusal(409, 'This departure is cancelled.')
  return departure
}

export async function payOnline(
  req: PayloadRequest,
  booking: Booking,
  name: ProviderName,
  choice: AmountChoice,
) {
  const provider = requireProvider(req, name)
  refuseLiveSample(await payableDeparture(req, booking), provider.mode)
  return {
    ...(await startPayment(req, booking, provider, { byLink: choice })),
    confirmationPath: confirmationPath(req, booking),
  }
}

/** Stores only what was accepted: a transfer counts once staff record it. */
export async function bankDetails(req: PayloadRequest, booking: Booking, choice: AmountChoice) {
  await payableDeparture(req, booking)
  if (!takesPaymentByLink(booking, await attemptsOf(req, booking.id)))
    throw new Refusal(409, 'Nothing can be paid on this booking now. Please reload the page.')
  const amountCents = await amountToPay(req, booking, choice)
  const rows = await transferRows(req, booking, amountCents)
  if (!rows.length)
    throw new Refusal(409, 'We do not take bank transfers. Please choose another way to pay.')
  if (booking.status !== 'confirmed')
    await withBooking(req, booking.id, async (latest) =>
      saveBooking(req, latest, await acceptance(req, latest, choice.particulars)),
    )
  return { amountCents, rows }
}
