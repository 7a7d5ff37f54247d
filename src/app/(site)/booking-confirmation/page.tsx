import { ConfirmationPage } from '@/features/sales/checkout/components/confirmation-page'
import { privateLink, type LinkRoute } from '../private-link'

export const dynamic = 'force-dynamic'
export const metadata = { title: 'Booking confirmation' }

export default async function Page(route: LinkRoute) {
  const { req, token, param } = await privateLink(route)
  return (
    <ConfirmationPage
      req={req}
      query={{
        token,
        paymentIntent: param('payment_intent'),
        clientSecret: param('payment_intent_client_secret'),
      }}
    />
  )
}
