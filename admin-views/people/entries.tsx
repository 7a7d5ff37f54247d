import { Link } from '@payloadcms/ui'
import type { CollectionSlug } from 'payload'
import type { ReactNode } from 'react'
import { formatDay } from '@/lib/base/day'
import { operatorDay } from '@/lib/env/operator-day'
import { Panel } from '../panels/panel'

export type Entry = {
  id: string
  title: string
  /** At the right of the title: a state or an amount. */
  aside?: ReactNode
  details: (string | false | null | undefined)[]
  text?: string | null
}

export const dayOf = (instant: string) => formatDay(operatorDay(new Date(instant)))

const IN_VIEW = 5

type Props = { collection: CollectionSlug; entries: Entry[] }

const List = ({ collection, entries }: Props) => (
  <ul className="ct-records">
    {entries.map(({ id, title, aside, details, text }) => (
      <li key={id}>
        <div className="ct-entry">
          <Link href={`/admin/collections/${collection}/${id}`} prefetch={false}>
            {title}
          </Link>
          {aside && <span>{aside}</span>}
        </div>
        <span className="ct-muted">{details.filter(Boolean).join(' · ')}</span>
        {text && <p className="ct-message">{text}</p>}
      </li>
    ))}
  </ul>
)

type PanelProps = Props & { title: string; empty?: string; children?: ReactNode }

/** A panel of linked records. Without `empty` it is left out while there are none. */
export function Entries({ title, empty, collection, entries, children }: PanelProps) {
  if (!entries.length)
    return (
      empty && (
        <Panel title={title}>
          <p className="ct-muted">{empty}</p>
        </Panel>
      )
    )
  const earlier = entries.slice(IN_VIEW)
  return (
    <Panel title={title}>
      <List collection={collection} entries={entries.slice(0, IN_VIEW)} />
      {earlier.length > 0 && (
        <details className="ct-earlier">
          <summary>{earlier.length} earlier</summary>
          <List collection={collection} entries={earlier} />
          {children}
        </details>
      )}
    </Panel>
  )
}
