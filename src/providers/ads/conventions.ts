import { createHash } from 'node:crypto'
import { DAY_MS, now } from '@/lib/base/clock'
import { type AdAccount, AdError } from './types'

export const sha256 = (text: string) => createHash('sha256').update(text).digest('hex')

export const batchesOf = <T>(size: number, items: T[]) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  )

export const daysSince = (instant: Date) => (now().getTime() - instant.getTime()) / DAY_MS

/** Neither network accepts an idempotency key, so our key is appended to the name. */
export const keyedName = (name: string, key: string) =>
  `${[...name.replace(/\s+/g, ' ').trim()].slice(0, 80).join('')} (ref ${key})`

export const hasKey = (name: string | undefined, key: string) =>
  Boolean(name?.endsWith(`(ref ${key})`))

// The currencies that Meta counts in whole units. This differs from ISO 4217: it also includes
// forints and Taiwan dollars.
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
