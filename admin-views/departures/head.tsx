import { Link } from '@payloadcms/ui'
import { departurePath, type DepartureTab } from '@/features/catalog/departures/addresses'
import { formatDates } from '@/features/catalog/departures/offer'
import { localDay } from '@/features/catalog/departures/rules'
import { nextForDeparture } from '@/features/office/today/next-for-departure'
import { promisedMinimum } from '@/features/sales/contracts/minimum-group'
import { now } from '@/lib/base/clock'
import { formatEuros } from '@/lib/base/money'
import { hasRole } from '@/lib/cms/access'
import { env } from '@/lib/env'
import { formatMoment } from '../panels/format-moment'
import type { DeparturePage } from './page-data'
import { DepartureBadge, SeatsSold } from './standing'

type Props = { page: DeparturePage; tab: DepartureTab }

const labels: [DepartureTab, string][] = [
  ['bookings', 'Bookings'],
  ['travellers', 'Travellers'],
  ['rooms', 'Rooms and arrivals'],
  ['messages', 'Messages'],
  ['costs', 'Costs'],
  ['form', 'Dates and price'],
]

function hasTab({ req, state }: DeparturePage, tab: DepartureTab) {
  if (tab === 'costs') return hasRole(req.user, 'owner')
  return state !== 'cancelled' || (tab !== 'travellers' && tab !== 'rooms')
}

async function NextStep({ page, tab }: Props) {
  const { req, departure, sold } = page
  const isShort = !departure.cancelledAt && sold < (departure.minimumGroup ?? 0)
  const { text, href } = nextForDeparture({
    ...page,
    today: localDay(departure, now()),
    minimum: isShort ? await promisedMinimum(req, departure) : undefined,
  })
  return (
    <p className="ct-departure-next" data-waits={href ? '' : undefined}>
      <b>Next step</b>
      {href && href !== departurePath(departure.id, tab) ? (
        <Link href={href} prefetch={false}>
          {text}
        </Link>
      ) : (
        <span>{text}</span>
      )}
    </p>
  )
}

export function DepartureHead({ page, tab }: Props) {
  const { departure, title, state } = page
  const { id, cancelledAt, priceCents } = departure
  return (
    <section className="ct-departure-head" aria-label="This departure">
      <h1>{title}</h1>
      <p className="ct-departure-facts">
        <b>{formatDates(departure)}</b>
        <DepartureBadge state={state} />
        {cancelledAt ? (
          <span>on {formatMoment(cancelledAt, env().TIME_ZONE)}</span>
        ) : (
          <>
            <SeatsSold {...page} />
            <span>{formatEuros(priceCents)} per person</span>
          </>
        )}
      </p>
      <NextStep {...{ page, tab }} />
      <nav className="ct-tabs" aria-label="Parts of this departure">
        {labels
          .filter(([each]) => each === tab || hasTab(page, each))
          .map(([each, label]) => (
            <Link
              key={each}
              href={departurePath(id, each)}
              prefetch={false}
              aria-current={each === tab ? 'page' : undefined}
            >
              {label}
            </Link>
          ))}
      </nav>
    </section>
  )
}
