import { formatDates, pricePerPerson, type Offer } from '@/features/catalog/departures/offer'
import { holdTimes } from '@/features/catalog/seats/hold-times'
import { InquiryButton } from '@/features/contacts/inquiries/components/inquiry-button'
import type { CheckoutOffer } from '@/features/sales/checkout/checkout-offers'
import type { PaymentMethods } from '@/features/sales/payments/methods'
import { formatDay } from '@/lib/base/day'

/** What the booking controls need to know about their tour. */
export type BookableTour = {
  id: string
  title: string
  heading?: string | null
  sources: { page: string; countdown: string }
  offers: CheckoutOffer[]
  /** Absent when there is no way to pay online. */
  methods?: PaymentMethods
}

type Props = { tour: BookableTour; offer: Offer; className?: string }

const about = ({ id, heading, sources }: BookableTour) => ({
  tourId: id,
  heading,
  source: sources.page,
})
const tripOf = (offer: Offer) => `${offer.tourTitle}, ${formatDates(offer)}`

export function ReserveButton({ tour, offer, className }: Props) {
  const terms = `${tripOf(offer)}, ${pricePerPerson(offer)}.`
  const deadline = offer.deadline ? ` Booking deadline: ${formatDay(offer.deadline.day)}.` : ''
  return (
    <InquiryButton
      label="Reserve Spot"
      className={className}
      title="Reserve Your Spot"
      intro={`${terms} You pay nothing now: we write back to confirm.`}
      kind="reserve"
      subject={{
        ...about(tour),
        source: tour.sources.countdown,
        note: `Urgent booking request: ${terms}${deadline}`,
      }}
    />
  )
}

export const WaitingListButton = ({ tour, offer, className }: Props) => (
  <InquiryButton
    label="Join Waiting List"
    className={className}
    title="Contact Us"
    intro={`Join the waiting list for ${tripOf(offer)}. We ask you to confirm your address. If enough seats then come free, we mail you an offer that holds them for ${holdTimes.offer.words}.`}
    kind="waiting"
    subject={{ ...about(tour), departureId: offer.id }}
  />
)

export const QuestionButton = ({
  tour,
  label,
  className,
}: Omit<Props, 'offer'> & { label: string }) => (
  <InquiryButton
    label={label}
    className={className}
    title="Contact Us"
    intro={`Ask us anything about ${tour.title}, or tell us when you would like to travel.`}
    kind="question"
    subject={about(tour)}
  />
)

/** The main button for a departure, which depends on its status. */
export function BookingAction({ tour, offer }: { tour: BookableTour; offer: Offer | undefined }) {
  if (offer?.status === 'full') return <WaitingListButton tour={tour} offer={offer} />
  if (offer?.status !== 'open') return <QuestionButton tour={tour} label="Ask About Dates" />
  return tour.methods ? (
    <a href="#book" className="button primary">
      Book Now
    </a>
  ) : (
    <ReserveButton tour={tour} offer={offer} />
  )
}
