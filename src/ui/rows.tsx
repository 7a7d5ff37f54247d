import type { ReactNode } from 'react'
import { Verbatim } from './verbatim'

/**
 * These values are marked as not to be translated, because a browser's translator may respell a
 * reference or turn €1,450 into €1.450.
 */
const isFigureOrCode = (value: ReactNode) => typeof value === 'string' && !/\p{Ll}/u.test(value)

export type Row = [label: string, value: ReactNode]

export const verbatimRow = ([label, value]: Row): Row => [
  label,
  <Verbatim key={label}>{value}</Verbatim>,
]

/** Labelled values, one on each line. `strong` is the index of the row to emphasise. */
export const Rows = ({ rows, strong }: { rows: Row[]; strong?: number }) => (
  <dl className="rows">
    {rows.map(([label, value], index) => (
      <div key={index} className={index === strong ? 'strong' : undefined}>
        <dt>{label}</dt>
        <dd translate={isFigureOrCode(value) ? 'no' : undefined}>{value}</dd>
      </div>
    ))}
  </dl>
)
