import { BookingPage } from '@/features/trips/traveller-page/components/booking-page'
import { privateLink, type LinkRoute } from '../private-link'

export const dynamic = 'force-dynamic'
export const metadata = { title: 'Your booking' }

export default async function Page(route: LinkRoute) {
  return <BookingPage {...await privateLink(route)} />
}
