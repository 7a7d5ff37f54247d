import type { Plan } from '@/features/sales/bookings/quote'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { count } from '@/lib/base/words'
import { Checkbox } from '@/ui/field'
import type { PricedPlan } from '../price-plans'

const titles = { fee: 'Booking fee', instalments: 'Instalments', full: 'Everything now' }

function whatFollows({ statement: { schedule }, firstPaymentCents }: PricedPlan) {
  const later = schedule.slice(firstPaymentCents ? 1 : 0)
  const last = later.at(-1)
  if (!last) return 'Nothing more to pay.'
  return later.length === 1
    ? `Then ${formatEuros(last.amountCents)} by ${formatDay(last.dueDate)}.`
    : `Then ${count(later.length, 'payment')}, the last by ${formatDay(last.dueDate)}.`
}

type Props = { plans: PricedPlan[]; chosen: PricedPlan; onChange: (plan: Plan) => void }

export function PlanField({ plans, chosen, onChange }: Props) {
  if (plans.length < 2) return null
  if (!plans.some(({ plan }) => plan === 'instalments'))
    return (
      <Checkbox
        name="plan"
        value="full"
        checked={chosen.plan === 'full'}
        onChange={({ target }) => onChange(target.checked ? 'full' : 'fee')}
      >
        Pay the full price now
      </Checkbox>
    )
  return (
    <fieldset className="choices">
      <legend>When to pay</legend>
      {plans.map((each) => (
        <div key={each.plan} className="choice">
          <label>
            <input
              type="radio"
              name="plan"
              value={each.plan}
              checked={each === chosen}
              onChange={() => onChange(each.plan)}
            />
            <b>{titles[each.plan]}</b>
            <span className="amount">
              <span translate="no">{formatEuros(each.firstPaymentCents)}</span>{' '}
              <span className="small">now</span>
            </span>
            <span className="small">{whatFollows(each)}</span>
          </label>
        </div>
      ))}
    </fieldset>
  )
}
