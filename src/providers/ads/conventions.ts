import { createHash } from 'node:crypto'
import { DAY_MS, now } from '@/lib/base/clock'
import { type AdAccount, AdError } from './types'

export const sha256 = (text: string) => createHash('sha256').update(text).digest('hex')

export const batchesOf = <T>(size: number, items: T[]) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  )

export const daysSince = (instant: Date) => (now().getTime() - instant.getTime()) / DAY_MS

/** Neither network takes an idempotency key, so ours goes at the end of the name. */
export const keyedName = (name: string, key: string) =>
  `${[...name.replace(/\s+/g, ' ').trim()].slice(0, 80).join('')} (ref ${key})`

export const hasKey = (name: string | undefined, key: string) =>
  Boolean(name?.endsWith(`(ref ${key})`))

// Meta's list, which is not ISO's: it counts forints and Taiwan dollars whole too.
const WHOLE_CURRENCIES = new Set('CLP COP CRC HUF IDR ISK JPY KRW PYG TWD VND'.split(' '))

export const hasCents = (currency: string) => !WHOLE_CURRENCIES.has(currency)

/** A budget is sent as a bare number, which the network reads in the account's currency. */
export function assertCurrency(account: AdAccount, currency: string) {
  if (account.currency === currency) return
  throw new AdError(
    'refused',
    `The ad account is in ${account.currency}, but this campaign is in ${currency}.`,
  )
}
