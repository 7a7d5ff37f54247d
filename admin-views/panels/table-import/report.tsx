import { Button } from '@payloadcms/ui'
import { useState, type ReactNode } from 'react'
import { withCommas } from '@/lib/base/words'
import type { Note, Skipped } from '@/lib/tables/format'

const FIRST_SHOWN = 50
const MORE_SHOWN = 1000

export const Counts = ({ counts }: { counts: (readonly [label: string, value: number])[] }) => (
  <dl className="ct-totals">
    {counts.map(([label, value]) => (
      <div key={label}>
        <dt>{label}</dt>
        <dd>{withCommas(value)}</dd>
      </div>
    ))}
  </dl>
)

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

type RemarksProps = { report: { skipped: Skipped[]; notes: Note[] }; skippedTitle: string }

export const Remarks = ({ report: { skipped, notes }, skippedTitle }: RemarksProps) => (
  <>
    <RowList
      title="Worth a look"
      heading="Note"
      lines={notes.map(({ row, note }) => [row, note])}
    />
    <RowList
      title={skippedTitle}
      heading="Reason"
      lines={skipped.map(({ row, reason }) => [row, reason])}
    />
  </>
)

export const Imported = ({ file, children }: { file?: File; children: ReactNode }) => (
  <div className="ct-view ct-import">
    <h2 tabIndex={-1} ref={(heading) => heading?.focus()}>
      Imported {file?.name}
    </h2>
    {children}
  </div>
)
