import { OfferPage } from '@/features/sales/checkout/components/offer-page'
import { privateLink, type LinkRoute } from '../../private-link'

export const dynamic = 'force-dynamic'
export const metadata = { title: 'Your offer' }

export default async function Page(route: LinkRoute) {
  return <OfferPage {...await privateLink(route)} />
}
