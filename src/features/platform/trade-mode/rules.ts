import type { Where } from 'payload'
import { isLoopback } from '@/lib/base/origins'
import { env } from '@/lib/env'
import { paypalSettings, stripeSettings } from '@/providers/payments/settings'
import type { ProviderMode } from '@/providers/payments/types'

export type TradeMode = ProviderMode | 'demo'

/** A site is live if any payment provider is live, or if it has a public URL and no provider. */
export function siteMode(): ProviderMode {
  const modes = [stripeSettings(env())?.mode, paypalSettings(env())?.mode]
  const strongest = (['live', 'sandbox', 'simulated'] as const).find((mode) => modes.includes(mode))
  return strongest ?? (isLoopback(new URL(env().SITE_URL).hostname) ? 'simulated' : 'live')
}

/**
 * A live site leaves trial and demo records out of seats, mail and reports. Other sites count every
 * record.
 */
export const countsHere = (mode: TradeMode) => mode === 'live' || siteMode() !== 'live'

/** The field by which each collection tells trial and demo records from real ones. */
const MARKED_BY = {
  bookings: 'mode',
  invoices: 'mode',
  'lost-bookings': 'mode',
  'message-copies': 'mode',
  payments: 'mode',
  quotes: 'mode',
  refunds: 'mode',
  reviews: 'mode',
  'staff-messages': 'mode',
  'waiting-list': 'mode',
  costs: 'isDemo',
  'daily-totals': 'isDemo',
  departures: 'isDemo',
  inquiries: 'isDemo',
  sessions: 'isDemo',
  subscribers: 'isDemo',
} as const

type Marked = keyof typeof MARKED_BY

/** The records that count here, as a `where` for Payload. */
export function countedWhere(collection: Marked): Where {
  if (siteMode() !== 'live') return {}
  return MARKED_BY[collection] === 'mode'
    ? { mode: { equals: 'live' } }
    : { isDemo: { not_equals: true } }
}

/** The records that count here, as a filter for MongoDB. */
export function countedFilter(collection: Marked): { mode?: 'live'; isDemo?: { $ne: true } } {
  if (siteMode() !== 'live') return {}
  return MARKED_BY[collection] === 'mode' ? { mode: 'live' } : { isDemo: { $ne: true } }
}
