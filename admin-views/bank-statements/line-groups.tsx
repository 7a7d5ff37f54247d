import { Button } from '@payloadcms/ui'
import { useState, type ReactNode } from 'react'
import {
  MAX_CONFIRMED,
  type PreviewLine,
  type StatementPreview,
} from '@/features/sales/bank-statements/report'
import { withCommas } from '@/lib/base/words'
import { Counts } from '../panels/table-import/report'
import { LineRow } from './line-row'
import type { Ticks } from './use-ticks'

const PAGE = 50

type GroupProps = {
  title: string
  lines: PreviewLine[]
  row: (line: PreviewLine) => ReactNode
  page?: number
}

function Group({ title, lines, row, page = PAGE }: GroupProps) {
  const [shown, setShown] = useState(page)
  if (!lines.length) return null
  return (
    <section className="ct-stack" aria-label={title}>
      <h3>{title}</h3>
      <ul>{lines.slice(0, shown).map(row)}</ul>
      {lines.length > shown && (
        <div className="ct-row">
          <Button buttonStyle="secondary" margin={false} onClick={() => setShown(shown + page)}>
            Show more ({withCommas(lines.length - shown)} left)
          </Button>
        </div>
      )}
    </section>
  )
}

type Props = {
  preview: StatementPreview
  ticks: Ticks
  picks: Record<string, string>
  pick: (row: number, id?: string) => void
}

/** A line without a reference stays in its group when staff choose its booking, and so keeps its place. */
function groupOf({ state, hasReference }: PreviewLine) {
  if (state === 'matched' || state === 'recorded') return state
  return hasReference ? 'check' : 'other'
}

export function LineGroups({ preview, ticks, picks, pick }: Props) {
  const lines = (group: ReturnType<typeof groupOf>) =>
    preview.lines.filter((line) => groupOf(line) === group)
  const row = (line: PreviewLine) => (
    <LineRow key={line.row} {...{ line, ticks, pick }} isPicked={line.row in picks} />
  )
  return (
    <>
      <Counts
        counts={[
          ['Matched', lines('matched').length],
          ['To check', lines('check').length],
          ['No reference', lines('other').length],
          ['Already recorded', lines('recorded').length],
          ['Going out, ignored', preview.outgoing],
        ]}
      />
      {!preview.lines.length && !preview.skipped.length && (
        <p>No money came in on this statement.</p>
      )}
      <Group title="Matched" lines={lines('matched')} row={row} page={MAX_CONFIRMED} />
      <Group title="To check" lines={lines('check')} row={row} />
      <Group title="No reference" lines={lines('other')} row={row} />
      <Group title="Already recorded" lines={lines('recorded')} row={row} />
    </>
  )
}
