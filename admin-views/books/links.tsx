import { Link } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import { departurePath } from '@/features/catalog/departures/addresses'
import { formatEuros } from '@/lib/base/money'

type Query = Record<string, string | undefined>

const withQuery = (path: string, query: Query) =>
  `${path}?${new URLSearchParams(Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : [])))}`

export const financeHref = (query: Query) => withQuery('/admin/finance', query)

export const recordsHref = (of: 'entries' | 'revenue' | 'due' | 'held', query: Query = {}) =>
  withQuery('/admin/finance/records', { of, ...query })

export const departureHref = (id: string, part?: 'costs' | 'ad-spend') =>
  departurePath(id, 'costs') + (part ? `#${part}` : '')

export const link = (href: string, content: ReactNode) => (
  <Link href={href} prefetch={false}>
    {content}
  </Link>
)

export const amountLink = (href: string, cents: number) =>
  link(href, <span className={cents < 0 ? 'ct-loss' : undefined}>{formatEuros(cents)}</span>)
