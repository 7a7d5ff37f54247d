import { bareHost, classify } from '@/lib/base/traffic/sources'
import type { Report } from './schema'

export const OTHER_PAGE = '(other)'
export const OTHER_SOURCES = '(other)'

/** What a visit holds only with consent. */
export const PERSONAL = [
  'userAgent',
  'screenResolution',
  'language',
  'timezone',
  'referrer',
  'browser',
  'os',
  'city',
  'clickIds',
  'email',
  'firstName',
  'tiedTo',
] as const

/** The referring site alone: its path and query may be private. */
export function referringHost(referrer: string | undefined, siteUrl: string) {
  const hostOf = (url: string) => bareHost(new URL(url).hostname)
  const host = referrer && URL.canParse(referrer) ? hostOf(referrer).slice(0, 100) : ''
  return host && host !== hostOf(siteUrl) ? host : undefined
}

export const sourceAndChannel = ({ tags, referrer, clicks, clickIds }: Report, siteUrl: string) =>
  classify({
    ...tags,
    referrer: referringHost(referrer, siteUrl),
    clicks: [...clicks, ...Object.keys(clickIds ?? {})],
  })

export const barePath = (page: string) => page.replace(/[?#].*/s, '').replace(/(?<=.)\/$/, '')
