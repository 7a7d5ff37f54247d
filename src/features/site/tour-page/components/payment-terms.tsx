import type { Payload } from 'payload'
import { formatDates, type Offer } from '@/features/catalog/departures/offer'
import { basisSentence, cancellationRows } from '@/features/catalog/policies/wording'
import { PolicyStatement } from '@/features/catalog/departures/components/policy-text'
import { formatEuros } from '@/lib/base/money'
import { count, withAnd } from '@/lib/base/words'
import type { Policy } from '@/payload-types'

function feeSentence(offers: Offer[], { balanceDaysBefore }: Policy) {
  const fees = offers
    .filter((offer) => offer.dueNowCents < offer.priceCents)
    .map((offer) => offer.dueNowCents)
  if (!fees.length) return 'The full price is due when you book.'
  const [least, most] = [Math.min(...fees), Math.max(...fees)].map(formatEuros)
  const fee =
    least === most
      ? `${least} per person`
      : `${least} to ${most} per person, depending on the dates,`
  return `A booking fee of ${fee} secures a seat. The balance is due ${count(balanceDaysBefore, 'day')} before the tour starts. From that day on, a new booking is paid in full.`
}

/** Also for departures that are full, whose waiting list leads to the same terms. */
export async function PaymentTerms({ payload, offers }: { payload: Payload; offers: Offer[] }) {
  const coming = offers.filter(({ status }) => status !== 'closed')
  if (!coming.length) return null
  const { docs: policies } = await payload.find({
    collection: 'policies',
    where: { id: { in: coming.map(({ policyId }) => policyId) } },
    sort: 'createdAt',
    pagination: false,
  })
  return (
    <section id="terms">
      <h2>Payment and Cancellation</h2>
      {policies.map((policy) => {
        const own = coming.filter(({ policyId }) => policyId === policy.id)
        const rows = cancellationRows(policy).map(({ notice, refund }) => [notice, refund])
        return (
          <div key={policy.id} className="prose">
            {policies.length > 1 && <h3>{withAnd(own.map(formatDates))}</h3>}
            <p>{feeSentence(own, policy)}</p>
            <PolicyStatement
              title="If you cancel"
              table={[['Notice before the tour', 'You get back'], ...rows]}
              text={basisSentence(policy)}
              isSample={policy.isSample}
            />
          </div>
        )
      })}
    </section>
  )
}
