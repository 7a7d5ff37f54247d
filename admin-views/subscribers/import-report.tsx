import { Button } from '@payloadcms/ui'
import { useState } from 'react'
import type { ImportPreview, ImportReport, PreviewRow } from '@/features/subscriber-files/report'
import { withCommas } from '@/lib/words'

const FIRST_SHOWN = 50
const MORE_SHOWN = 1000

export function Totals({ report, planned }: { report: ImportReport; planned?: boolean }) {
  const totals = [
    [planned ? 'To add' : 'Added', report.added],
    [planned ? 'To update' : 'Updated', report.updated],
    ['Already up to date', report.unchanged],
    [planned ? 'To skip' : 'Skipped', report.skipped.length],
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

export function ColumnsTaken({ columns }: Pick<ImportPreview, 'columns'>) {
  const unused = columns.filter(({ takenAs }) => !takenAs)
  return (
    <section className="ct-stack">
      <h3>Columns</h3>
      <table className="ct-table">
        <thead>
          <tr>
            <th className="ct-number">Column</th>
            <th>Heading</th>
            <th>Taken as</th>
          </tr>
        </thead>
        <tbody>
          {columns
            .filter(({ takenAs }) => takenAs)
            .map(({ column, heading, takenAs }) => (
              <tr key={column}>
                <td className="ct-number">{column}</td>
                <td>{heading || <span className="ct-muted">None</span>}</td>
                <td>{takenAs}</td>
              </tr>
            ))}
        </tbody>
      </table>
      {unused.length > 0 && (
        <p className="ct-muted">
          Not used: {unused.map(({ column, heading }) => heading || `column ${column}`).join(', ')}.
        </p>
      )}
    </section>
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
            <th>Email</th>
            <th>Name</th>
            <th>Place</th>
            <th>Status</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ row, email, name, city, country, status }) => (
            <tr key={email}>
              <td className="ct-number">{row}</td>
              <td>{email}</td>
              <td>{name}</td>
              <td>{[city, country].filter(Boolean).join(', ')}</td>
              <td>{status === 'confirmed' ? 'Confirmed' : 'Awaiting confirmation'}</td>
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
      title="Skipped rows"
      heading="Reason"
      lines={skipped.map(({ row, reason }) => [row, reason])}
    />
    <RowList
      title="Worth a look"
      heading="Note"
      lines={notes.map(({ row, note }) => [row, note])}
    />
  </>
)
