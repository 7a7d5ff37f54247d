import { CheckoutPage } from '@/features/sales/checkout/components/checkout-page'
import { privateLink, type LinkRoute } from '../private-link'

export const dynamic = 'force-dynamic'
export const metadata = { title: 'Complete Your Booking' }

export default async function Page(route: LinkRoute) {
  const { req, param } = await privateLink(route)
  return <CheckoutPage payload={req.payload} tour={param('tour')} departure={param('departure')} />
}
