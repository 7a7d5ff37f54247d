import type { ReactNode } from 'react'

export const Panel = ({ title, children }: { title: string; children: ReactNode }) => (
  <section className="ct-panel" aria-label={title}>
    <h2>{title}</h2>
    {children}
  </section>
)

export const Panels = ({ children }: { children: ReactNode }) => (
  <div className="ct-panels">{children}</div>
)

export type Tone = 'good' | 'warning' | 'bad' | 'plain'

export const Badge = ({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }) => (
  <span className={`ct-badge ct-${tone}`}>{children}</span>
)
