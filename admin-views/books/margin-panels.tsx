import { formatAmount } from '@/features/office/books/cost-rules'
import type { FinanceReport } from '@/features/office/books/finance'
import type { MarginSums } from '@/features/office/books/margins'
import { formatEuros } from '@/lib/base/money'
import { withAnd } from '@/lib/base/words'
import { Panel } from '../panels/panel'
import { Table, text } from '../panels/table'
import { breakEvenText } from './break-even'
import { amountLink, departureHref, financeHref, link, recordsHref } from './links'
import { MoneyChart } from './money-chart'
import { shortMonth } from './months'

const AMOUNTS = {
  Margin: 'marginCents',
  Revenue: 'revenueCents',
  Costs: 'costCents',
  Fees: 'feeCents',
  'Ad spend': 'adSpendCents',
} as const

type Amount = (typeof AMOUNTS)[keyof typeof AMOUNTS]

type Row = MarginSums & { id: string }

const amountColumns = (hrefOf: (row: Row, amount: Amount) => string) =>
  Object.fromEntries(
    Object.entries(AMOUNTS).map(([heading, amount]) => [
      heading,
      (row: Row) => amountLink(hrefOf(row, amount), row[amount]),
    ]),
  )

const recordsOfDeparture = ({ id }: { id: string }, amount: Amount) =>
  ({
    revenueCents: recordsHref('revenue', { departure: id }),
    costCents: departureHref(id, 'costs'),
    feeCents: recordsHref('entries', { departure: id }),
    adSpendCents: departureHref(id, 'ad-spend'),
    marginCents: departureHref(id),
  })[amount]

const NONE = 'No departure with sales or costs starts in this period.'

const MAX_ROWS = 30

type Props = FinanceReport & { showsAll: boolean }

const shownOf = <Item,>(rows: Item[], showsAll: boolean) =>
  showsAll ? rows : rows.slice(0, MAX_ROWS)

const ShowAll = ({ shown, total, href }: { shown: number; total: number; href: string }) =>
  shown < total && (
    <p>
      These are the first {shown}. {link(href, `Show all ${total}`)}
    </p>
  )

export function MarginByTour({ period, margin, showsAll }: Props) {
  const { campaignsLeftOut } = margin
  const tours = shownOf(margin.tours, showsAll)
  const hrefOf = ({ id }: { id: string }) => `${financeHref({ ...period, tour: id })}#departures`
  const largest = Math.max(1, ...tours.map(({ marginCents }) => Math.abs(marginCents)))
  const leftOut = campaignsLeftOut.map(
    ({ name, spentCents, currency }) => `“${name}” (${formatAmount(spentCents, currency)})`,
  )
  return (
    <div id="tours" className="ct-numbers">
      <Panel title="Margin by tour">
        <ul className="ct-bars">
          {tours.map(({ id, title, marginCents }) => (
            <li key={id}>
              {link(
                hrefOf({ id }),
                <>
                  <span>{title}</span> <b>{formatEuros(marginCents)}</b>
                </>,
              )}
              <progress
                className={marginCents < 0 ? 'ct-loss' : undefined}
                max={largest}
                value={Math.abs(marginCents)}
                aria-hidden
              />
            </li>
          ))}
        </ul>
        <Table
          label="Tours"
          rows={tours}
          empty={NONE}
          columns={{
            Tour: (tour) => text(link(hrefOf(tour), tour.title)),
            ...amountColumns(hrefOf),
          }}
        />
        <ShowAll
          shown={tours.length}
          total={margin.tours.length}
          href={`${financeHref({ ...period, rows: 'all' })}#tours`}
        />
        {leftOut.length > 0 && (
          <p className="ct-muted">
            No margin counts {link('/admin/campaigns', 'campaigns')} that have sold no seat or are
            not billed in euros: {withAnd(leftOut)}.
          </p>
        )}
      </Panel>
    </div>
  )
}

export function MarginByDeparture({ period, margin, tour, showsAll }: Props & { tour?: string }) {
  const chosen = margin.tours.find(({ id }) => id === tour)
  const rows = margin.departures.filter((each) => !chosen || each.tour.id === chosen.id)
  const shown = shownOf(rows, showsAll)
  const bars = rows.map(({ id, name, startDate, marginCents }) => ({
    label: name ?? '',
    tick: shortMonth(startDate),
    amountCents: marginCents,
    href: departureHref(id),
  }))
  return (
    <div id="departures" className="ct-numbers">
      <Panel title={chosen ? `Margin by departure: ${chosen.title}` : 'Margin by departure'}>
        {chosen && <p>{link(`${financeHref(period)}#departures`, 'Show all tours')}</p>}
        {rows.length > 0 && <MoneyChart name="Margin" bars={bars} />}
        <Table
          label="Departures"
          rows={shown}
          empty={NONE}
          columns={{
            Departure: ({ id, name }) => text(link(departureHref(id), name)),
            ...amountColumns(recordsOfDeparture),
            Seats: ({ travellers, capacity }) => `${travellers} of ${capacity}`,
            'To break even': (row) =>
              row.isCancelled
                ? 'Cancelled'
                : (breakEvenText(row)?.answer ?? (row.hasCosts ? '–' : 'No costs yet')),
          }}
        />
        <ShowAll
          shown={shown.length}
          total={rows.length}
          href={`${financeHref({ ...period, tour: chosen?.id, rows: 'all' })}#departures`}
        />
      </Panel>
    </div>
  )
}
