import type { ReactNode } from 'react'
import { Verbatim } from './verbatim'

/** A translator may respell a reference, or turn €1,450 into €1.450. */
const isFigureOrCode = (value: ReactNode) => typeof value === 'string' && !/\p{Ll}/u.test(value)

export type Row = [label: string, value: ReactNode]

export const verbatimRow = ([label, value]: Row): Row => [
  label,
  <Verbatim key={label}>{value}</Verbatim>,
]

/** Labelled values, one a line. `strong` is the index of the one that matters most. */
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
