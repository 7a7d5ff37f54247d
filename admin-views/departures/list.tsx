import { DefaultListView } from '@payloadcms/ui'
import type { ListViewServerProps } from 'payload'
import { DEPARTURE_LIST } from '@/features/catalog/departures/addresses'
import { periodAskedFor, periods } from '@/features/catalog/departures/list-periods'
import { summariesOf } from '@/features/catalog/departures/summaries'
import type { Departure } from '@/payload-types'
import { LinkButton } from '../panels/link-button'
import { clientProps } from './client-props'
import { ListCells } from './list-cells'
import { DepartureBadge, SeatsSold } from './standing'

/** Plain links, because Payload would carry the list's search and order over to the next period. */
const Periods = ({ chosen }: { chosen: string }) => (
  <div className="ct-departure-tools" data-period={chosen}>
    <nav className="ct-tabs" aria-label="Which departures">
      {Object.entries(periods).map(([period, label]) => (
        <a
          key={period}
          href={`${DEPARTURE_LIST}?show=${period}`}
          aria-current={period === chosen ? 'page' : undefined}
        >
          {label}
        </a>
      ))}
    </nav>
    <div className="ct-row">
      <LinkButton label="Season calendar" href="/admin/season" />
      <LinkButton label="Copy to next year" href="/admin/copy-dates" />
    </div>
  </div>
)

/** Payload's list, with the seats and the state of all its rows read at once. */
export async function DepartureList(props: ListViewServerProps) {
  const summaries = await summariesOf(props.payload, props.data.docs as Departure[])
  const cells = summaries.map((summary) => ({
    id: summary.departure.id,
    sold: summary.state === 'cancelled' ? null : <SeatsSold {...summary} />,
    state: <DepartureBadge state={summary.state} />,
  }))
  return (
    <ListCells value={cells}>
      <DefaultListView
        {...clientProps(props)}
        BeforeListTable={
          <>
            <Periods chosen={periodAskedFor(props.searchParams ?? {})} />
            {props.BeforeListTable}
          </>
        }
      />
    </ListCells>
  )
}
