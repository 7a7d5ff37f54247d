import type { PayloadRequest } from 'payload'
import { siteMode } from '@/features/platform/trade-mode/rules'
import { holdSeats } from '@/features/sales/bookings/hold-seats'
import { bookingOfLink, confirmationPath } from '@/features/sales/bookings/links'
import { checkoutSchema, type Checkout } from '@/features/sales/bookings/schema'
import { chooseTransfer } from '@/features/sales/payments/choose-transfer'
import { confirmTransfer } from '@/features/sales/payments/confirm-transfer'
import {
  bankAccount,
  paymentMethods,
  refuseSimulationInPublic,
  requireProvider,
} from '@/features/sales/payments/methods'
import { startPayment } from '@/features/sales/payments/start-payment'
import { invitationOf } from '@/features/sales/waiting-list/offers'
import { Refusal } from '@/lib/base/errors'
import { brokenLink } from '@/lib/base/seal'
import { endpoint, seeOther } from '@/lib/cms/endpoint'
import type { ProviderMode, ProviderName } from '@/providers/payments'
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
