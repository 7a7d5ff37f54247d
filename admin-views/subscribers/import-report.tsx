import {
  STATUSES,
  type ImportReport,
  type PreviewRow,
} from '@/features/contacts/subscriber-files/report'
import { Counts } from '../panels/table-import/report'

export function Totals({ report, planned }: { report: ImportReport; planned?: boolean }) {
  const totals = [
    [planned ? 'To add' : 'Added', report.added],
    [planned ? 'To update' : 'Updated', report.updated],
    ['Already up to date', report.unchanged],
    [planned ? 'To skip' : 'Skipped', report.skipped.length - report.optedOut],
    [planned ? 'Opt-outs to store' : 'Opt-outs stored', report.optedOut],
  ] as const
  return <Counts counts={[...totals]} />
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
