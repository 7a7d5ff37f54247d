import type { PayloadRequest } from 'payload'
import { holdSeats } from '@/features/bookings/hold-seats'
import { bookingOfLink, confirmationPath } from '@/features/bookings/links'
import { checkoutSchema, type Checkout } from '@/features/bookings/schema'
import {
  bankAccount,
  paymentMethods,
  refuseSimulationInPublic,
  requireProvider,
} from '@/features/payments/methods'
import { startPayment } from '@/features/payments/start-payment'
import { chooseTransfer, confirmTransfer } from '@/features/payments/transfer'
import { invitationOf } from '@/features/waiting-list/offers'
import { endpoint, seeOther } from '@/lib/endpoint'
import { Refusal } from '@/lib/errors'
import { brokenLink } from '@/lib/seal'
import type { ProviderMode, ProviderName } from '@/providers/payments'
import { siteMode } from '@/providers/payments/trade-mode'
import { holdAnswer } from './hold-answer'

async function hold(req: PayloadRequest, checkout: Checkout, mode: ProviderMode) {
  refuseSimulationInPublic(req, mode)
  const { offerToken, departureId } = checkout
  return holdSeats(req, checkout, {
    mode,
    invitation: offerToken ? await invitationOf(req, offerToken, departureId) : undefined,
  })
}

const checkoutEndpoint = (
  path: string,
  handle: (req: PayloadRequest, checkout: Checkout) => Promise<unknown>,
) =>
  endpoint({
    method: 'post',
    path,
    allow: 'anyone',
    limit: { name: 'checkout-address', times: 60, minutes: 10 },
    body: checkoutSchema,
    handle,
  })

const payWith = (name: ProviderName) => async (req: PayloadRequest, checkout: Checkout) => {
  const provider = requireProvider(req, name)
  const booking = await hold(req, checkout, provider.mode)
  const payment = await startPayment(req, booking, provider)
  return { ...payment, bookingId: booking.id, confirmationPath: confirmationPath(req, booking) }
}

export const checkoutEndpoints = [
  checkoutEndpoint('/checkout', async (req, checkout) => {
    if (!(await paymentMethods(req.payload)))
      throw new Refusal(503, 'Online booking is not set up. Please send us an inquiry.')
    return holdAnswer(req, await hold(req, checkout, siteMode()))
  }),
  checkoutEndpoint('/create-payment-intent', payWith('stripe')),
  checkoutEndpoint('/paypal/order', payWith('paypal')),
  checkoutEndpoint('/checkout/transfer', async (req, checkout) => {
    if (!(await bankAccount(req.payload)))
      throw new Refusal(409, 'We do not take bank transfers. Please choose another way to pay.')
    return holdAnswer(req, await chooseTransfer(req, (await hold(req, checkout, siteMode())).id))
  }),
  endpoint({
    method: 'post',
    path: '/checkout/confirm-transfer',
    allow: 'anyone',
    handle: async (req) => {
      const token = req.searchParams.get('token') ?? ''
      const booking = await bookingOfLink(req, 'booking', token)
      if (!booking) throw brokenLink()
      await confirmTransfer(req, booking.id)
      return seeOther(`/booking?token=${encodeURIComponent(token)}`)
    },
  }),
]
