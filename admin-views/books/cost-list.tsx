import { formatAmount } from '@/features/office/books/cost-rules'
import type { Margin } from '@/features/office/books/margins'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { operatorDay } from '@/lib/env/operator-day'
import type { Cost } from '@/payload-types'
import { ActionForm } from '../panels/action-form'
import { Facts } from '../panels/facts'
import type { Input } from '../panels/inputs'
import { Badge } from '../panels/panel'
import { CostDrawer } from './cost-drawer'

type Row = Margin['costs'][number]

function terms({ per, plannedCents, currency, rate }: Cost) {
  const amount = formatAmount(plannedCents, currency)
  const plan = per === 'traveller' ? `${amount} for each traveller` : `${amount} fixed`
  return rate ? `${plan}, at ${rate} to the euro` : plan
}

function actual({ cost, actualCents }: Row) {
  if (actualCents === null) return '–'
  return cost.currency === 'EUR'
    ? formatEuros(actualCents)
    : `${formatEuros(actualCents)} (${formatAmount(cost.actualCents ?? 0, cost.currency)})`
}

function PaymentState({ cost: { paidDate, dueDate }, billCents }: Row) {
  if (paidDate) return <Badge tone="good">Paid on {formatDay(paidDate)}</Badge>
  if (!billCents) return <Badge>Nothing to pay</Badge>
  if (!dueDate) return <Badge>Not paid</Badge>
  return dueDate < operatorDay() ? (
    <Badge tone="bad">Overdue since {formatDay(dueDate)}</Badge>
  ) : (
    <Badge>Due on {formatDay(dueDate)}</Badge>
  )
}

function paymentInputs({ cost, billCents }: Row): Input[] {
  const rate: Input = {
    name: 'actualRate',
    label: `${cost.currency} for one euro`,
    type: 'text',
    initial: String(cost.actualRate ?? cost.rate),
  }
  return [
    {
      name: 'actualCents',
      label: `Amount paid, in ${cost.currency}`,
      type: 'euros',
      required: true,
      initial: (billCents / 100).toFixed(2),
    },
    ...(cost.currency === 'EUR' ? [] : [rate]),
    { name: 'paidDate', label: 'Paid on', type: 'day', required: true, initial: operatorDay() },
  ]
}

export const CostList = ({ id, costs }: Pick<Margin, 'id' | 'costs'>) => (
  <section id="costs" className="ct-stack" aria-label="Costs">
    <h3>Costs</h3>
    {costs.length ? (
      <ul className="ct-costs">
        {costs.map((row) => (
          <li key={row.cost.id}>
            <div>
              <p>
                <b>{row.cost.name}</b> · {row.cost.supplier}
              </p>
              <p className="ct-muted">{terms(row.cost)}</p>
              <PaymentState {...row} />
            </div>
            <Facts facts={{ Planned: formatEuros(row.plannedCents), Actual: actual(row) }} />
            <div className="ct-row">
              {!row.cost.paidDate && (
                <ActionForm
                  label="Mark as paid"
                  path={`/api/costs/${row.cost.id}/paid`}
                  inputs={paymentInputs(row)}
                  fixed={{ updatedAt: row.cost.updatedAt }}
                />
              )}
              <CostDrawer departure={id} id={row.cost.id} />
            </div>
          </li>
        ))}
      </ul>
    ) : (
      <p className="ct-muted">None yet. Add the hotels, the transport and the guide.</p>
    )}
    <div className="ct-row">
      {/* A new key gives the next cost an empty form. */}
      <CostDrawer key={costs.length} departure={id} />
    </div>
  </section>
)
