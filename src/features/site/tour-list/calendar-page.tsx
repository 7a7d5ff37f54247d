import type { Payload } from 'payload'
import type { Page } from '@/features/catalog/content/page'
import { formatDates, type Offer } from '@/features/catalog/departures/offer'
import { Photo } from '@/features/catalog/gallery/components/photo'
import { listTourCards, type TourCard } from '@/features/catalog/tours/queries'
import { paymentMethods } from '@/features/sales/payments/methods'
import { daysBetween, formatMonth } from '@/lib/base/day'
import { groupBy } from '@/lib/base/lists'
import { count } from '@/lib/base/words'
import { Link } from '@/ui/link'
import { SampleTag } from '@/ui/sample-tag'
import { PageHead } from '@/ui/section'
import { Months } from './components/calendar-styles'
import { LiveSeats } from './components/live-seats'
import { MonthGrid } from './components/month-grid'

const TITLE = 'Departure Calendar'
const INTRO = 'Every coming departure, month by month. Prices are per person.'

type Props = { tour: TourCard; offer: Offer; canPayOnline: boolean }

function Departure({ tour, offer, canPayOnline }: Props) {
  const length = count(daysBetween(offer.startDate, offer.endDate) + 1, 'day')
  return (
    <li>
      <Photo picture={tour.cover && { ...tour.cover, alt: '', blur: undefined }} sizes="168px" />
      <div>
        <p className="dates">{formatDates(offer)}</p>
        <h3>
          <Link href={tour.path}>{tour.title}</Link>
        </h3>
        <p className="small">
          {[length, tour.places].filter(Boolean).join(' · ')}{' '}
          <SampleTag when={offer.isSample} what="dates" />
        </p>
      </div>
      <LiveSeats offer={offer} canPayOnline={canPayOnline} />
    </li>
  )
}

export async function calendarPage(payload: Payload): Promise<Page> {
  const [tours, methods] = await Promise.all([listTourCards(payload), paymentMethods(payload)])
  const departures = tours
    .flatMap((tour) => tour.offers.map((offer) => ({ tour, offer })))
    .sort((a, b) => a.offer.startDate.localeCompare(b.offer.startDate))
  const offers = departures.map(({ offer }) => offer)
  const months = groupBy(departures, ({ offer }) => offer.startDate.slice(0, 7))
  return {
    title: TITLE,
    description: INTRO,
    body: (
      <>
        <PageHead title={TITLE} intro={months.size ? INTRO : 'Our next dates are being planned.'}>
          <Link href={months.size ? '/tours' : '/contact'} className="text-button">
            {months.size ? 'All Tours' : 'Write to us to hear first'}
          </Link>
        </PageHead>
        <Months>
          {[...months].map(([month, ofMonth]) => (
            <section key={month} id={month}>
              <h2>{formatMonth(`${month}-01`)}</h2>
              <MonthGrid month={month} offers={offers} />
              <ul>
                {ofMonth.map((departure) => (
                  <Departure
                    key={departure.offer.id}
                    {...departure}
                    canPayOnline={Boolean(methods)}
                  />
                ))}
              </ul>
            </section>
          ))}
        </Months>
      </>
    ),
  }
}
