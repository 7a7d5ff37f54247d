import type { ReactNode } from 'react'

type Props<Row> = {
  label: string
  rows: Row[]
  columns: Record<string, (row: Row) => ReactNode>
  empty: string
  /** On a phone each row becomes a card, headed by its first cell. A cell must be one element. */
  stacks?: boolean
}

/** A cell's content stays on one line unless it is wrapped in this. */
export const text = (content: ReactNode) => <span className="ct-text">{content}</span>

/** On a narrow screen the table scrolls sideways, with the keyboard too. */
export const Table = <Row,>({ label, rows, columns, empty, stacks }: Props<Row>) =>
  rows.length ? (
    <div
      className={stacks ? 'ct-scroll ct-stacked' : 'ct-scroll'}
      role="region"
      aria-label={label}
      tabIndex={0}
    >
      <table className="ct-table">
        <thead>
          <tr>
            {Object.keys(columns).map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {Object.entries(columns).map(([heading, cell]) => (
                <td key={heading} data-heading={heading}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  ) : (
    <p className="ct-muted">{empty}</p>
  )
