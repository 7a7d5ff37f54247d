import type { ReactNode } from 'react'

export type Row = { label: ReactNode; value: string; isTotal?: boolean; isChanged?: boolean }

/** Labels on the left and amounts on the right, as on a receipt. */
export const RowsTable = ({ caption, rows }: { caption: string; rows: Row[] }) =>
  rows.length ? (
    <table className="ct-statement">
      <caption>{caption}</caption>
      <tbody>
        {rows.map(({ label, value, isTotal, isChanged }, index) => (
          <tr key={index} data-total={isTotal || undefined} data-changed={isChanged || undefined}>
            <th scope="row">{label}</th>
            <td>{value}</td>
          </tr>
        ))}
      </tbody>
    </table>
  ) : null
