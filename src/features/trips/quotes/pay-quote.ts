import type { PayloadRequest } from 'payload'
import { siteMode } from '@/features/platform/trade-mode/rules'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { refuseLiveSample } from '@/features/sales/bookings/terms'
import { holdAnswer } from '@/features/sales/checkout/hold-answer'
import { confirmTransfer } from '@/features/sales/payments/confirm-transfer'
import {
  bankAccount,
  paymentMethods,
  refuseSimulationInPublic,
  requireProvider,
} from '@/features/sales/payments/methods'
import { catchUp, requirePayable, startPayment } from '@/features/sales/payments/start-payment'
import { supersedeAttempts } from '@/features/sales/payments/store'
import { Refusal } from '@/lib/base/errors'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Quote } from '@/payload-types'
import type { ProviderName } from '@/providers/payments'
import { acceptQuote } from './accept-quote'
import type { Acceptance } from './schema'

/** The statement and all that must be read before paying. */
export async function beginAccepting(req: PayloadRequest, quote: Quote, acceptance: Acceptance) {
  if (!(await paymentMethods(req.payload)))
    throw new Refusal(503, 'Online payment is not set up. Please write to us.')
  refuseSimulationInPublic(req, siteMode())
  return holdAnswer(req, await acceptQuote(req, quote.id, acceptance))
}

export const payWith =
  (name: ProviderName) => async (req: PayloadRequest, quote: Quote, acceptance: Acceptance) => {
    const provider = requireProvider(req, name)
    const booking = await acceptQuote(req, quote.id, acceptance)
    const departure = await findOrRefuse(req, 'departures', idOf(booking.departure), 1)
    refuseLiveSample(departure, provider.mode)
    return { ...(await startPayment(req, booking, provider)), bookingId: booking.id }
  }

/** The link came by mail, so the address needs no further check before the bank details go there. */
export async function payByTransfer(req: PayloadRequest, quote: Quote, acceptance: Acceptance) {
  if (!(await bankAccount(req.payload)))
    throw new Refusal(409, 'We do not take bank transfers. Please choose another way to pay.')
  refuseSimulationInPublic(req, siteMode())
  const { id } = await acceptQuote(req, quote.id, acceptance)
  await catchUp(req, id)
  await withBooking(req, id, async (booking) => {
    requirePayable(booking)
    await supersedeAttempts(req, id)
    await saveBooking(req, booking, { method: 'transfer' })
    await confirmTransfer(req, id)
  })
  return holdAnswer(req, await findOrRefuse(req, 'bookings', id))
}
