import { Button } from '@payloadcms/ui'
import { useState } from 'react'
import {
  STATUSES,
  type ImportReport,
  type PreviewRow,
} from '@/features/contacts/subscriber-files/report'
import { withCommas } from '@/lib/base/words'

const FIRST_SHOWN = 50
const MORE_SHOWN = 1000

export function Totals({ report, planned }: { report: ImportReport; planned?: boolean }) {
  const totals = [
    [planned ? 'To add' : 'Added', report.added],
    [planned ? 'To update' : 'Updated', report.updated],
    ['Already up to date', report.unchanged],
    [planned ? 'To skip' : 'Skipped', report.skipped.length - report.optedOut],
    [planned ? 'Opt-outs to store' : 'Opt-outs stored', report.optedOut],
  ] as const
  return (
    <dl className="ct-totals">
      {totals.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{withCommas(value)}</dd>
        </div>
      ))}
    </dl>
  )
}

export function FirstRows({ rows }: { rows: PreviewRow[] }) {
  if (!rows.length) return null
  const hasTags = rows.some(({ tags }) => tags)
  return (
    <section className="ct-stack">
      <h3>First rows</h3>
      <table className="ct-table ct-people">
        <thead>
          <tr>
            <th className="ct-number">Row</th>
            <th>Email</th>
            <th>Name</th>
            <th>Place</th>
            {hasTags && <th>Tags</th>}
            <th>Status</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ row, email, name, city, country, tags, status }) => (
            <tr key={email}>
              <td className="ct-number">{row}</td>
              <td>{email}</td>
              <td>{name}</td>
              <td>{[city, country].filter(Boolean).join(', ')}</td>
              {hasTags && <td>{tags?.join(', ')}</td>}
              <td>{STATUSES[status]}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  )
}

type RowListProps = { title: string; heading: string; lines: [row: number, text: string][] }

function RowList({ title, heading, lines }: RowListProps) {
  const [shown, setShown] = useState(FIRST_SHOWN)
  if (!lines.length) return null
  return (
    <section className="ct-stack">
      <h3>{title}</h3>
      <table className="ct-table">
        <thead>
          <tr>
            <th className="ct-number">Row</th>
            <th>{heading}</th>
          </tr>
        </thead>
        <tbody>
          {lines.slice(0, shown).map(([row, text], index) => (
            <tr key={index}>
              <td className="ct-number">{row}</td>
              <td>{text}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {lines.length > shown && (
        <div className="ct-row">
          <Button
            buttonStyle="secondary"
            margin={false}
            onClick={() => setShown(shown + MORE_SHOWN)}
          >
            Show more ({withCommas(lines.length - shown)} left)
          </Button>
        </div>
      )}
    </section>
  )
}

export const Remarks = ({ report: { skipped, notes } }: { report: ImportReport }) => (
  <>
    <RowList
      title="Worth a look"
      heading="Note"
      lines={notes.map(({ row, note }) => [row, note])}
    />
    <RowList
      title="Opt-outs and skipped rows"
      heading="Reason"
      lines={skipped.map(({ row, reason }) => [row, reason])}
    />
  </>
)
