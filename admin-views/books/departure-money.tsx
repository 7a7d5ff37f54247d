import type { PayloadRequest } from 'payload'
import { marginOf, type Margin } from '@/features/office/books/margins'
import { formatEuros } from '@/lib/base/money'
import { count } from '@/lib/base/words'
import { hasRole } from '@/lib/cms/access'
import type { Departure } from '@/payload-types'
import { Figures, type Figure } from '../panels/figures'
import { Panel, Panels } from '../panels/panel'
import { Table, text } from '../panels/table'
import { breakEvenText } from './break-even'
import { CostList } from './cost-list'
import { DecisionDay } from './decision-day'
import { departureHref, financeHref, link, recordsHref } from './links'

function figuresOf(margin: Margin): Figure[] {
  const { id, revenueCents, marginCents, unknownFees, startDate } = margin
  const planned = margin.costs.filter((each) => each.actualCents === null && each.countedCents)
  return [
    {
      label: 'Revenue',
      value: formatEuros(revenueCents),
      note: 'All that is booked',
      href: recordsHref('revenue', { departure: id }),
    },
    {
      label: 'Costs',
      value: formatEuros(margin.costCents),
      note: planned.length
        ? `${planned.length} of ${margin.costs.length} not billed yet`
        : undefined,
      href: departureHref(id, 'costs'),
    },
    {
      label: 'Payment fees',
      value: formatEuros(margin.feeCents),
      note: unknownFees ? `${count(unknownFees, 'fee')} not known yet` : 'On payments so far',
      href: recordsHref('entries', { departure: id }),
    },
    {
      label: 'Ad spend',
      value: formatEuros(margin.adSpendCents),
      note: 'Of campaigns that sold its seats',
      href: margin.campaigns.length ? departureHref(id, 'ad-spend') : '/admin/campaigns',
    },
    {
      label: 'Margin',
      value: formatEuros(marginCents),
      note:
        marginCents > 0 && revenueCents > 0
          ? `${Math.round((100 * marginCents) / revenueCents)}% of revenue`
          : undefined,
      href: `${financeHref({ from: startDate, to: startDate })}#departures`,
    },
  ]
}

const AdSpend = ({ campaigns }: Pick<Margin, 'campaigns'>) => (
  <section id="ad-spend" className="ct-stack ct-numbers" aria-label="Ad spend">
    <h3>Ad spend</h3>
    <Table
      label="Campaigns that sold its seats"
      rows={campaigns}
      empty=""
      columns={{
        Campaign: ({ name }) => text(link('/admin/campaigns', name)),
        Spent: ({ spentCents }) => formatEuros(spentCents),
        'Its seats here': ({ seats, allSeats }) => `${seats} of ${allSeats}`,
        Share: ({ amountCents }) => formatEuros(amountCents),
      }}
    />
  </section>
)

/** Only the owner sees what a departure costs and earns. */
export async function DepartureMoney(props: { req: PayloadRequest; departure: Departure }) {
  const { req, departure } = props
  if (!hasRole(req.user, 'owner')) return null
  const margin = await marginOf(req.payload, departure)
  const needs = breakEvenText({ ...margin, hasCosts: margin.costs.length > 0 })
  return (
    <section className="ct-sections" aria-label="Costs and margin">
      <h2>Costs and margin</h2>
      <Figures figures={figuresOf(margin)} />
      {needs && (
        <Panels>
          <Panel title="To break even">
            <p className="ct-answer">{needs.answer}</p>
            <p className="ct-muted">{needs.reason}</p>
          </Panel>
          <DecisionDay {...props} travellers={margin.travellers} />
        </Panels>
      )}
      <CostList {...margin} />
      {margin.campaigns.length > 0 && <AdSpend {...margin} />}
    </section>
  )
}
