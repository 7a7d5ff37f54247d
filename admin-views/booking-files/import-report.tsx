import type { ImportReport, PreviewRow } from '@/features/sales/booking-files/report'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { count } from '@/lib/base/words'
import { Counts } from '../panels/table-import/report'

export function Totals({ report, planned }: { report: ImportReport; planned?: boolean }) {
  const { travellers, priceCents, paidCents } = report.totals
  return (
    <>
      <Counts
        counts={[
          [planned ? 'To add' : 'Added', report.added],
          ['Already here', report.unchanged],
          [planned ? 'To skip' : 'Skipped', report.skipped.length],
        ]}
      />
      {report.added > 0 && (
        <p>
          Compare with your own records: {count(travellers, 'traveller')}, {formatEuros(priceCents)}{' '}
          in all, {formatEuros(paidCents)} paid and {formatEuros(priceCents - paidCents)} due.
        </p>
      )}
    </>
  )
}

export function FirstRows({ rows }: { rows: PreviewRow[] }) {
  if (!rows.length) return null
  return (
    <section className="ct-stack">
      <h3>First rows</h3>
      <table className="ct-table ct-people">
        <thead>
          <tr>
            <th className="ct-number">Row</th>
            <th>Booked by</th>
            <th>Departure</th>
            <th>Price</th>
            <th>Paid</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(
            ({ row, name, email, departure, travellers, priceCents, paidCents, paidOn }) => (
              <tr key={row}>
                <td className="ct-number">{row}</td>
                <td>
                  {name}
                  <div className="ct-muted">{email ?? 'No email address'}</div>
                </td>
                <td>{departure}</td>
                <td>
                  {formatEuros(priceCents)} for {travellers}
                </td>
                <td>
                  {paidOn
                    ? `${formatEuros(paidCents)} paid on ${formatDay(paidOn)}`
                    : 'Nothing paid'}
                </td>
              </tr>
            ),
          )}
        </tbody>
      </table>
    </section>
  )
}
