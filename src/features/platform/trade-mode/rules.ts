import { isLoopback } from '@/lib/base/origins'
import { env } from '@/lib/env'
import { paypalSettings, stripeSettings } from '@/providers/payments/settings'
import type { ProviderMode } from '@/providers/payments/types'

export type TradeMode = ProviderMode | 'demo'

/** A site is live once a provider is, or if it has a public address and no provider at all. */
export function siteMode(): ProviderMode {
  const modes = [stripeSettings(env())?.mode, paypalSettings(env())?.mode]
  const strongest = (['live', 'sandbox', 'simulated'] as const).find((mode) => modes.includes(mode))
  return strongest ?? (isLoopback(new URL(env().SITE_URL).hostname) ? 'simulated' : 'live')
}

/** A live site leaves trial records out of seats and mail. */
export const countsHere = (mode: TradeMode) => mode === 'live' || siteMode() !== 'live'

/** The same rule, for a query. */
export const tradeThatCounts = (): Record<string, { equals: TradeMode }> =>
  siteMode() === 'live' ? { mode: { equals: 'live' } } : {}

/** The same rule for a query on records that have no mode, and are marked as demo. */
export const recordsThatCount = (): Record<string, { not_equals: true }> =>
  siteMode() === 'live' ? { isDemo: { not_equals: true } } : {}

/** The same rule for a direct query, on records that have a mode and on those that are marked as demo. */
export const modeThatCounts = () => (siteMode() === 'live' ? { mode: 'live' } : {})
export const demoThatCounts = () => (siteMode() === 'live' ? { isDemo: { $ne: true } } : {})
