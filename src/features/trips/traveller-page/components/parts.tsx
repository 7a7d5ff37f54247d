import type { ReactNode } from 'react'
import { Link } from '@/ui/link'

type Parts = { parts: { id: string; label: string; body: ReactNode }[] }

/** The links to the parts of a private page. `children` come first. */
export const PartLinks = ({
  parts,
  label,
  children,
}: Parts & { label: string; children?: ReactNode }) => (
  <nav className="actions jumps" aria-label={label}>
    {children}
    {parts.map((part) => (
      <a key={part.id} href={`#${part.id}`} className="text-button">
        {part.label}
      </a>
    ))}
    <Link href="/contact" className="text-button">
      Write to us
    </Link>
  </nav>
)

export const PartSections = ({ parts }: Parts) =>
  parts.map(({ id, label, body }) => (
    <section key={id} id={id} className={id === 'itinerary' ? 'stack' : 'stack no-print'}>
      <h2>{label}</h2>
      {body}
    </section>
  ))
