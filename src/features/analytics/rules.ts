import { bareHost, classify } from '@/lib/base/traffic/sources'
import type { Report } from './schema'

export const OTHER_PAGE = '(other)'
export const OTHER_SOURCES = '(other)'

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
