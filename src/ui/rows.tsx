/** Labelled values, one a line. `strong` is the index of the one that matters most. */
export const Rows = ({
  rows,
  strong,
}: {
  rows: [label: string, value: string][]
  strong?: number
}) => (
  <dl className="rows">
    {rows.map(([label, value], index) => (
      <div key={index} className={index === strong ? 'strong' : undefined}>
        <dt>{label}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
)
