import type { PayloadRequest } from 'payload'
import { describeDeparture, listOffers } from '@/features/catalog/departures/queries'
import { holdTimes } from '@/features/catalog/seats/hold-times'
import { bookingOfInvitation } from '@/features/sales/bookings/checkout-key'
import { stateAt } from '@/features/sales/bookings/rules'
import { paymentMethods } from '@/features/sales/payments/methods'
import { isPastDeclining } from '@/features/sales/waiting-list/decline'
import { invitationOf, offerEnd, partyOfLink } from '@/features/sales/waiting-list/offers'
import { now } from '@/lib/base/clock'
import { formatInstant } from '@/lib/base/time-zone'
import { count } from '@/lib/base/words'
import { idOf } from '@/lib/cms/relation'
import { Link } from '@/ui/link'
import { NoticePage } from '@/ui/notice-page'
import { PostButton } from '@/ui/post-button'
import { TaskPage } from '@/ui/task-page'
import { forCheckout } from '../checkout-offers'
import { BookingFlow } from './booking-flow'
import { OutcomeEffects } from './outcome-effects'

/** Where a waiting party books or declines the seats that are held for it. */
export async function OfferPage({ req, token }: { req: PayloadRequest; token: string }) {
  const party = await partyOfLink(req, token)
  if (party?.status === 'declined')
    return (
      <>
        <OutcomeEffects finished waiting={false} paid={false} />
        <NoticePage title="Offer declined">
          Thank you for telling us. The seats go to the next in line.
        </NoticePage>
      </>
    )
  const departureId = idOf(party?.departure)
  const until = party ? offerEnd(party) : new Date(0)
  const [offer] =
    departureId && until > now()
      ? await listOffers(req.payload, { id: { equals: departureId } })
      : []
  const booking =
    offer && (await bookingOfInvitation(req, await invitationOf(req, token, offer.id)))
  if (!party || !offer || (booking && stateAt(booking, now()) !== 'held'))
    return (
      <NoticePage title="This offer is no longer open">
        An offer holds its seats for {holdTimes.offer.words}. If you booked, your booking stands and
        its confirmation comes by mail. To cancel it, please{' '}
        <Link href="/contact">write to us</Link>.
      </NoticePage>
    )

  const { name, email, phone, groupSize } = party
  const [methods, trip] = await Promise.all([
    paymentMethods(req.payload),
    describeDeparture(req, offer.id),
  ])
  const intro = (
    <>
      <p className="lead">
        We are holding {count(groupSize, 'seat')} for you until{' '}
        {formatInstant(until, trip.timeZone)}.
      </p>
      {booking && isPastDeclining(booking) ? (
        <p>
          To give these seats up, please <Link href="/contact">write to us</Link>.
        </p>
      ) : (
        <PostButton
          action={`/api/waiting-list/decline?token=${encodeURIComponent(token)}`}
          label="Decline the offer"
        />
      )}
    </>
  )
  return (
    <TaskPage title="Seats have come free" intro={intro}>
      {methods ? (
        <BookingFlow
          offers={await forCheckout(req.payload, [offer])}
          methods={methods}
          standalone
          invitation={{ token, seats: groupSize }}
          initial={{ name, email, groupSize, phone: phone ?? '' }}
        />
      ) : (
        <p>
          Please <Link href="/contact">write to us</Link> to take them.
        </p>
      )}
    </TaskPage>
  )
}
