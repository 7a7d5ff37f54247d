'use client'
import { useLiveOffers } from '@/features/catalog/departures/components/use-live-offers'
import { formatDates, type Offer } from '@/features/catalog/departures/offer'
import { canBook, useSavedCheckout } from '@/features/sales/bookings/components/saved-checkout'
import {
  ReserveButton,
  WaitingListButton,
} from '@/features/site/tour-page/components/booking-action'
import { DatesTable } from '@/features/site/tour-page/components/dates-table'
import { Link } from '@/ui/link'

type Props = { offers: Offer[]; source: string; canPayOnline: boolean }

const tourLink = ({ tour, tourTitle }: Offer) => <Link href={`/${tour}`}>{tourTitle}</Link>

export default function LiveDates({ offers, source, canPayOnline }: Props) {
  const saved = useSavedCheckout()

  function action(offer: Offer) {
    const sources = { page: source, countdown: source }
    const tour = { id: offer.tourId, title: offer.tourTitle, sources, offers: [] }
    if (!canBook(saved, offer))
      return <WaitingListButton tour={tour} offer={offer} className="text-button" />
    if (!canPayOnline) return <ReserveButton tour={tour} offer={offer} className="button" />
    return (
      <a href={`/checkout?departure=${offer.id}`} rel="nofollow" className="button">
        Book
        <span className="visually-hidden">
          {' '}
          {offer.tourTitle}, {formatDates(offer)}
        </span>
      </a>
    )
  }

  return <DatesTable offers={useLiveOffers(offers)} action={action} above={tourLink} />
}
