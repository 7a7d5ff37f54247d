import { ReviewPage } from '@/features/trips/reviews/components/review-page'
import { privateLink, type LinkRoute } from '../private-link'

export const dynamic = 'force-dynamic'
export const metadata = { title: 'Your review' }

export default async function Page(route: LinkRoute) {
  return <ReviewPage {...await privateLink(route)} />
}
