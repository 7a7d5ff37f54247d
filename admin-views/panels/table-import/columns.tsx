import { Button } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import { count } from '@/lib/base/words'

export const Doubt = ({ text, children }: { text: string; children?: ReactNode }) => (
  <div className="ct-doubt">
    <p>{text}</p>
    {children && <div className="ct-row">{children}</div>}
  </div>
)

export const Answer = ({ label, onClick }: { label: string; onClick: () => void }) => (
  <Button buttonStyle="secondary" margin={false} onClick={onClick}>
    {label}
  </Button>
)

type ColumnProps<Meaning extends string> = {
  column: { column: string; heading: string; examples: string[] }
  meanings: Record<Meaning, string>
  /** Empty if the column is not understood. */
  value: Meaning | ''
  onChange: (meaning: Meaning) => void
  /** Shown instead of the choice. */
  fixedAs?: string
  children?: ReactNode
}

/** A column of the file, and the choice of what it is. */
export function Column<Meaning extends string>(props: ColumnProps<Meaning>) {
  const { column, meanings, value, onChange, fixedAs, children } = props
  return (
    <li className="ct-column">
      <div>
        <b>{column.heading || `Column ${column.column}`}</b>
        <p className="ct-muted">{column.examples.join(' · ') || 'Empty'}</p>
      </div>
      <div className="ct-field">
        {fixedAs ?? (
          <select
            aria-label={`Take column ${column.column} ${column.heading} as`}
            value={value}
            onChange={({ target }) => onChange(target.value as Meaning)}
          >
            {!value && <option value="">Not understood</option>}
            {Object.entries<string>(meanings).map(([meaning, label]) => (
              <option key={meaning} value={meaning}>
                {label}
              </option>
            ))}
          </select>
        )}
      </div>
      {children}
    </li>
  )
}

type ListProps<Each> = {
  columns: Each[]
  isIgnored: (column: Each) => boolean
  row: (column: Each) => ReactNode
}

export function ColumnList<Each>({ columns, isIgnored, row }: ListProps<Each>) {
  const ignored = columns.filter(isIgnored)
  return (
    <section className="ct-stack">
      <h3>Columns</h3>
      <ul>{columns.filter((column) => !isIgnored(column)).map(row)}</ul>
      {ignored.length > 0 && (
        <details open={ignored.length < 4}>
          <summary>{count(ignored.length, 'column is', 'columns are')} ignored</summary>
          <ul>{ignored.map(row)}</ul>
        </details>
      )}
    </section>
  )
}
