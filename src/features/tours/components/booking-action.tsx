import type { Offer } from '@/features/departures/offer'
import { InquiryButton } from '@/features/inquiries/components/inquiry-button'
import { formatDay, formatDayRange } from '@/lib/day'
import { formatEuros } from '@/lib/money'

/** What the booking controls need to know about their tour. */
export type BookableTour = {
  id: string
  title: string
  heading?: string | null
  sources: { page: string; countdown: string }
  offers: Offer[]
}

/** The one thing to do about a departure in its present state. */
export function BookingAction({ tour, offer }: { tour: BookableTour; offer: Offer | undefined }) {
  const about = { tourId: tour.id, heading: tour.heading, source: tour.sources.page }
  const trip = offer
    ? `${tour.title}, ${formatDayRange(offer.startDate, offer.endDate)}`
    : tour.title

  if (offer?.status === 'open') {
    const terms = `${trip}, ${formatEuros(offer.priceCents)} per person.`
    const deadline = offer.deadline ? ` Booking deadline: ${formatDay(offer.deadline.day)}.` : ''
    return (
      <InquiryButton
        label="Reserve Spot"
        title="Reserve Your Spot"
        intro={`${terms} You pay nothing now: we write back to confirm.`}
        kind="reserve"
        subject={{
          ...about,
          source: tour.sources.countdown,
          note: `Urgent booking request: ${terms}${deadline}`,
        }}
      />
    )
  }
  const full = offer?.status === 'full'
  return (
    <InquiryButton
      label={full ? 'Join Waiting List' : 'Ask About Dates'}
      title="Contact Us"
      intro={
        full
          ? `${trip} is fully booked. Tell us how many you are, and we will write if seats come free.`
          : `Tell us when you would like to travel, and we will write about the next ${tour.title}.`
      }
      kind="question"
      subject={{ ...about, note: full ? `Waiting list: ${trip}.` : undefined }}
    />
  )
}
