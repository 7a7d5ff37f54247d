import { ShareOutcome } from '@/features/trips/own-page/components/share-outcome'
import { privateLink, type LinkRoute } from '../../../private-link'

export const dynamic = 'force-dynamic'
export const metadata = { title: 'Your payment' }

export default async function Page(route: LinkRoute) {
  const { req, token, param } = await privateLink(route)
  return <ShareOutcome {...{ req, token }} paymentIntent={param('payment_intent')} />
}
