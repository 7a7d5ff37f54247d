import type { Payload } from 'payload'
import { listOffers } from '@/features/catalog/departures/queries'
import { holdTimes } from '@/features/catalog/seats/hold-times'
import { paymentMethods } from '@/features/sales/payments/methods'
import { isId } from '@/lib/cms/relation'
import { Link } from '@/ui/link'
import { TaskPage } from '@/ui/task-page'
import { OpenCheckout } from './open-checkout'

type Props = { payload: Payload; tour: string; departure: string }

const NoCheckout = ({ reason }: { reason: string }) => (
  <>
    <p className="lead">{reason}</p>
    <div className="actions">
      <Link href="/contact" className="button primary">
        Get in Touch
      </Link>
      <Link href="/tours" className="button">
        Explore Our Tours
      </Link>
    </div>
  </>
)

/** `tour` is a slug or a title. `departure` is an id, and the only way to an unlisted one. */
export async function CheckoutPage({ payload, tour, departure }: Props) {
  const [offers, methods] = await Promise.all([
    listOffers(payload, isId(departure) ? { id: { equals: departure } } : undefined),
    paymentMethods(payload),
  ])
  const asked = offers.filter((offer) =>
    [offer.tour, offer.tourTitle.toLowerCase()].includes(tour.trim().toLowerCase()),
  )
  const chosen = asked.find(({ status }) => status === 'open')
  const [unavailable] = chosen ? [] : asked
  return (
    <TaskPage
      title="Complete Your Booking"
      intro={
        <p className="lead">Your seats are held for {holdTimes.checkout.words} while you pay.</p>
      }
    >
      {unavailable && (
        <p>
          <Link href={`/${unavailable.tour}#book`}>{unavailable.tourTitle}</Link> has no seats on
          sale. Its page has the waiting list.
        </p>
      )}
      {methods ? (
        <OpenCheckout
          offers={offers}
          methods={methods}
          standalone
          initial={{ departureId: chosen?.id }}
          otherwise={<NoCheckout reason="There are no seats on sale here just now." />}
        />
      ) : (
        <NoCheckout reason="We take bookings by message for now. Write to us, and we will reserve your seats." />
      )}
    </TaskPage>
  )
}
