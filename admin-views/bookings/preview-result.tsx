import type { Outcome, Preview } from '@/features/sales/bookings/amend'
import type { Rows } from '@/features/sales/statement/rows'
import { formatEuros } from '@/lib/base/money'
import { RowsTable } from './rows-table'

const factsOf = ({ state, summary, details }: Outcome): Rows => [
  ['State', state],
  ...summary,
  ...details,
]

const marked = (rows: Rows, others: Rows) =>
  rows.map(([label, value]) => ({
    label,
    value,
    isChanged: !others.some((other) => other[0] === label && other[1] === value),
  }))

/** The whole statement, under those facts of the booking that the action changes. */
function Side({ caption, own, other }: { caption: string; own: Outcome; other: Outcome }) {
  const facts = marked(factsOf(own), factsOf(other)).filter(({ isChanged }) => isChanged)
  const statement = marked(own.rows, other.rows).map((row, index) => ({
    ...row,
    isTotal: index === own.statement.lines.length,
  }))
  return <RowsTable caption={caption} rows={[...facts, ...statement]} />
}

function refundSentences({ before, ...after }: Preview) {
  const rise = (cents: (outcome: Outcome) => number) => cents(after) - cents(before)
  const waiting = rise(({ proposedRefundCents }) => proposedRefundCents)
  const byHand = rise(({ refundByHandCents }) => refundByHandCents)
  const sent = rise(({ statement }) => statement.refundingCents) - waiting - byHand
  const sentences = [
    sent > 0 && `${formatEuros(sent)} goes back by card or PayPal. This cannot be undone.`,
    byHand > 0 &&
      `${formatEuros(byHand)} is yours to pay back by hand, and stays on Today until then.`,
    waiting !== 0 &&
      after.proposedRefundCents > 0 &&
      `A refund of ${formatEuros(after.proposedRefundCents)} waits for the owner’s approval.`,
  ].filter(Boolean)
  if (sentences.length) return sentences.join(' ')
  if (waiting < 0) return 'The refund that waited is no longer made.'
  const { totalCents, paidCents } = after.statement
  const isCancelling = after.status === 'cancelled' && before.status !== 'cancelled'
  const couldRefund = paidCents > 0 && (isCancelling || totalCents < before.statement.totalCents)
  return couldRefund ? 'This refunds nothing.' : undefined
}

/** The statement before and after an action, with the differences marked. */
export function PreviewResult({ preview }: { preview: Preview }) {
  const refunds = refundSentences(preview)
  return (
    <>
      <div className="ct-sides">
        <Side caption="Now" own={preview.before} other={preview} />
        <Side caption="Afterwards" own={preview} other={preview.before} />
      </div>
      {refunds && (
        <p>
          <b>{refunds}</b>
        </p>
      )}
    </>
  )
}
