import type { Payload } from 'payload'
import type { Offer } from '@/features/catalog/departures/offer'
import { listOffers, offersOfTour } from '@/features/catalog/departures/queries'
import { holdTimes } from '@/features/catalog/seats/hold-times'
import { paymentMethods } from '@/features/sales/payments/methods'
import { isId } from '@/lib/cms/relation'
import { Link } from '@/ui/link'
import { TaskPage } from '@/ui/task-page'
import { forCheckout } from '../checkout-offers'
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

/** The departures to choose from, and those of them that the address names, if it names any. */
async function offersFor({ payload, tour, departure }: Props) {
  const one = isId(departure) ? await listOffers(payload, { id: { equals: departure } }) : []
  if (one.length) return { offers: one, named: one }
  const offers = await listOffers(payload)
  if (departure) return { offers, named: [] }
  const name = tour.trim().toLowerCase()
  const isNamed = (offer: Offer) => [offer.tour, offer.tourTitle.toLowerCase()].includes(name)
  if (!name) return { offers, named: undefined }
  if (offers.some(isNamed)) return { offers, named: offers.filter(isNamed) }
  const ofUnlistedTour = await offersOfTour(payload, { slug: name })
  return { offers: ofUnlistedTour.length ? ofUnlistedTour : offers, named: ofUnlistedTour }
}

/**
 * `tour` is a slug, or a listed tour's title. `departure` is an id, and the only way to an unlisted
 * departure.
 */
export async function CheckoutPage(props: Props) {
  const { payload } = props
  const [{ offers, named }, methods] = await Promise.all([
    offersFor(props),
    paymentMethods(payload),
  ])
  const unavailable =
    !props.departure && named?.every(({ status }) => status !== 'open') ? named[0] : undefined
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
      {named?.length === 0 && (
        <p className="banner">The tour or the dates in this link are not on sale.</p>
      )}
      {methods ? (
        <OpenCheckout
          offers={await forCheckout(payload, offers)}
          methods={methods}
          standalone
          startOn={named?.map(({ id }) => id)}
          otherwise={<NoCheckout reason="There are no seats on sale here just now." />}
        />
      ) : (
        <NoCheckout reason="We take bookings by message for now. Write to us, and we will reserve your seats." />
      )}
    </TaskPage>
  )
}
