import { Button } from '@payloadcms/ui'
import type { LineResult, StatementResult } from '@/features/sales/bank-statements/report'
import { formatEuros } from '@/lib/base/money'
import { count } from '@/lib/base/words'
import { BookingLink } from './booking-label'

type Props = StatementResult & { onBack: () => void; onNext: () => void }

const needsALook = ({ outcome, needsAttention }: LineResult) =>
  outcome === 'not-recorded' || Boolean(needsAttention)

const focus = (heading: HTMLElement | null) => heading?.focus()

export function Results({ results, onBack, onNext }: Props) {
  const recorded = results.filter(({ outcome }) => outcome === 'recorded')
  const cents = recorded.reduce((sum, { amountCents = 0 }) => sum + amountCents, 0)
  const left = results.length - recorded.length
  return (
    <div className="ct-view ct-import ct-bank">
      <h2 tabIndex={-1} ref={focus}>
        {recorded.length
          ? `Recorded ${count(recorded.length, 'payment')}, ${formatEuros(cents)}`
          : 'Nothing was recorded'}
      </h2>
      {left > 0 && <p>{count(left, 'ticked line was', 'ticked lines were')} left out.</p>}
      <ul>
        {results
          .toSorted((a, b) => Number(needsALook(b)) - Number(needsALook(a)))
          .map((result) => (
            <li key={result.row} className="ct-bank-result">
              <p>
                {result.amountCents && <b>{formatEuros(result.amountCents)} </b>}
                {result.booking && <BookingLink booking={result.booking} />}{' '}
                <span className="ct-muted">row {result.row}</span>
              </p>
              <p className={needsALook(result) ? 'ct-bank-reason' : undefined}>
                {result.outcome === 'not-recorded' && 'Not recorded. '}
                {result.message}
              </p>
            </li>
          ))}
      </ul>
      <div className="ct-row">
        <Button el="link" to="/admin/collections/payments" margin={false}>
          See the payments
        </Button>
        <Button buttonStyle="secondary" margin={false} onClick={onBack}>
          Back to this statement
        </Button>
        <Button buttonStyle="secondary" margin={false} onClick={onNext}>
          Upload another
        </Button>
      </div>
    </div>
  )
}
