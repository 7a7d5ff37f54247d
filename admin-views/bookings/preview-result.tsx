import type { Outcome, Preview } from '@/features/sales/bookings/amend'
import { formatEuros } from '@/lib/base/money'
import { RowsTable } from './rows-table'

const rowsOf = ({ state, summary, rows }: Outcome) => [['State', state], ...summary, ...rows]

function Side({ caption, own, other }: { caption: string; own: Outcome; other: Outcome }) {
  const others = new Set(rowsOf(other).map(String))
  const totalAt = 1 + own.summary.length + own.statement.lines.length
  const rows = rowsOf(own).map(([label = '', value = ''], index) => ({
    label,
    value,
    isTotal: index === totalAt,
    isChanged: !others.has(String([label, value])),
  }))
  return <RowsTable {...{ caption, rows }} />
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
  return waiting < 0 ? 'The refund that waited is no longer made.' : 'This refunds nothing.'
}

/** The statement before and after an action, with the differences marked. */
export const PreviewResult = ({ preview }: { preview: Preview }) => (
  <>
    <div className="ct-sides">
      <Side caption="Now" own={preview.before} other={preview} />
      <Side caption="Afterwards" own={preview} other={preview.before} />
    </div>
    <p>
      <b>{refundSentences(preview)}</b>
    </p>
  </>
)
