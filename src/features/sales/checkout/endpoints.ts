import type { PayloadRequest } from 'payload'
import { findDepartureOnSale } from '@/features/catalog/departures/queries'
import { extrasOnSale } from '@/features/catalog/extras/queries'
import { siteMode } from '@/features/platform/trade-mode/rules'
import { holdSeats, type HoldOptions } from '@/features/sales/bookings/hold-seats'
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
import { brokenLink, Refusal } from '@/lib/base/errors'
import { endpoint, parseInput, seeOther } from '@/lib/cms/endpoint'
import type { ProviderMode, ProviderName } from '@/providers/payments'
import { checkTypedCode, typedCodeSchema } from './check-typed-code'
import { withStockLeft } from './checkout-offers'
import { confirmWithoutPayment } from './confirm-without-payment'
import { holdAnswer } from './hold-answer'
import { checkoutOutcome, isOver } from './outcome'

// What a booking form asks by itself has its own limit, so that it never uses up that for paying.
const LOOKUPS = { name: 'checkout-lookups', times: 200, minutes: 10 }

async function requireOnlineBooking(req: PayloadRequest) {
  if (!(await paymentMethods(req.payload)))
    throw new Refusal(503, 'Online booking is not set up. Please send us an inquiry.')
}

async function hold(
  req: PayloadRequest,
  checkout: Checkout,
  mode: ProviderMode,
  finish?: HoldOptions['finish'],
) {
  refuseSimulationInPublic(req, mode)
  const { offerToken, departureId } = checkout
  return holdSeats(req, checkout, {
    mode,
    finish,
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
    await requireOnlineBooking(req)
    return holdAnswer(req, await hold(req, checkout, siteMode()))
  }),
  checkoutEndpoint('/checkout/confirm', async (req, checkout) => {
    if (!checkout.discountCode) await requireOnlineBooking(req)
    const booking = await hold(req, checkout, siteMode(), ({ id }) =>
      confirmWithoutPayment(req, id),
    )
    return holdAnswer(req, booking)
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
    path: '/checkout/code',
    allow: 'anyone',
    limit: LOOKUPS,
    body: typedCodeSchema,
    handle: checkTypedCode,
  }),
  endpoint({
    method: 'get',
    path: '/checkout/extras',
    allow: 'anyone',
    limit: LOOKUPS,
    handle: async (req) => {
      const query = Object.fromEntries(req.searchParams)
      const { departureId } = parseInput(checkoutSchema.pick({ departureId: true }), query)
      const extras = await extrasOnSale(req, await findDepartureOnSale(req, departureId))
      return { extras: await withStockLeft(req, extras, departureId) }
    },
  }),
  endpoint({
    method: 'get',
    path: '/checkout/state',
    allow: 'anyone',
    limit: LOOKUPS,
    handle: async (req) => {
      const token = req.searchParams.get('token') ?? ''
      const outcome = await checkoutOutcome(req, { token, paymentIntent: '', clientSecret: '' })
      return { isOver: outcome !== undefined && isOver(outcome.state) }
    },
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
