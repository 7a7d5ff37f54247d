import { Link } from '@payloadcms/ui'
import type { CollectionSlug } from 'payload'
import type { ReactNode } from 'react'
import { linkTarget } from '@/lib/base/link-target'
import { env } from '@/lib/env'
import { Facts } from '../panels/facts'
import { formatMoment } from '../panels/format-moment'
import './record.css'

type Props = { badges: ReactNode; next: ReactNode; children?: ReactNode }

/** The top of a record's page: its state, what comes next, and the buttons for that. */
export const Standing = ({ badges, next, children }: Props) => (
  <section className="ct-standing" aria-label="Next step">
    <div className="ct-row">{badges}</div>
    <p>{next}</p>
    {children && <div className="ct-row">{children}</div>}
  </section>
)

/** Leaves out the facts that are empty. */
export const KnownFacts = ({ facts }: { facts: Record<string, ReactNode> }) => (
  <Facts facts={Object.fromEntries(Object.entries(facts).filter(([, value]) => value))} />
)

export const recordLink = (
  collection: CollectionSlug,
  id: string | undefined,
  label: ReactNode,
) => (
  <Link href={`/admin/collections/${collection}/${id}`} prefetch={false}>
    {label}
  </Link>
)

export const contactLink = (scheme: 'mailto:' | 'tel:', value?: string | null) =>
  value && (
    <a href={linkTarget(scheme + value)} translate="no">
      {value}
    </a>
  )

export const momentOf = (instant?: string | null) =>
  instant && formatMoment(instant, env().TIME_ZONE)
