import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'

type Item = { label?: string; title: ReactNode; body: ReactNode; isOpen?: boolean }

/** Any number of items can be open at once. It needs no script. */
export const Accordion = ({ items }: { items: Item[] }) => (
  <div className="accordion">
    {items.map(({ label, title, body, isOpen }, index) => (
      <details key={index} open={isOpen}>
        <summary>
          {label && <span className="label">{label} </span>}
          <span>{title}</span>
          <Plus size={20} />
        </summary>
        <div>{body}</div>
      </details>
    ))}
  </div>
)
