import type { ReactNode } from 'react'

export const Facts = ({ facts }: { facts: Record<string, ReactNode> }) => (
  <dl className="ct-facts">
    {Object.entries(facts).map(([label, value]) => (
      <div key={label}>
        <dt>{label}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
)
