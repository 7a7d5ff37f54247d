import { isIP } from 'node:net'

/** A path that was asked for and had no page. */
export type Missing = {
  path: string
  count: number
  /** On how many days it was asked for. A flood can raise the count, but not this. */
  days: number
  lastAt: Date
  /** The last site that linked to it. */
  site?: string
}

export const MAX_MISSING = 500

/** These places go to the latest arrivals, so that a full list still takes new paths. */
const FOR_NEWCOMERS = 100

const KEEP_MS = 90 * 86_400_000
const MAX_PATH_LENGTH = 200

/** What scanners try, what browsers fetch by themselves, and the parts of an old site's pages. */
const NOISE = [
  /\/[._]/,
  /\.(env|ini|cfg|conf|config|ya?ml|toml|json|xml|txt|log|sql|db|sqlite|bak|old|swp|zip|rar|7z|tar|t?gz|pem|key|sh|py|rb|cgi|dll|exe|axd|action|do|properties)$/,
  /\.(m?js|css|map|ico|png|jpe?g|gif|svg|webp|avif|woff2?|ttf|eot|webmanifest)$/,
  /\/(wp-(?!content\/uploads\/.*\.pdf$)|wp\/|wordpress|xmlrpc|phpmyadmin|phpinfo|phpunit|pma\b|cgi-bin|vendor\/|node_modules|actuator|autodiscover|owa\b|boaform|hnap1|server-status|telescope|swagger|graphql|solr\b|adminer|administrator\b)/,
  /\/(admin|login|config|setup|install|shell|cmd|test|upload|file|db|[a-z\d]{1,2}|\d+)\.(php\d?|aspx?|jsp)$/,
]

/** An email address, an IP address, a query that lost its question mark, or something like a token. */
const PRIVATE = [
  /[@＠=&;:%<>"{}$]/,
  /\d{1,3}(\.\d{1,3}){3}/,
  /[\da-f]{8}(-[\da-f]{4}){3}|[\da-f]{16}|\d{9}/,
  /(?=[a-z]*\d)[a-z\d]{20}|[a-z\d]{32}/,
]

/** A token in Base64 may be cut into short words by its hyphens, but mixes cases and digits. */
const isToken = (segment: string) =>
  segment.length >= 20 && /\d/.test(segment) && (segment.match(/[a-z\d][A-Z]/g)?.length ?? 0) >= 3

export const isWorthCounting = ({ path, segments }: { path: string; segments: string[] }) =>
  path.length <= MAX_PATH_LENGTH &&
  ![...NOISE, ...PRIVATE].some((pattern) => pattern.test(path)) &&
  !segments.some((segment) => isToken(segment.replace(/%../g, '')))

/** Only the name of the referring site is kept, and not if it is an IP address. */
export function referringSite(referrer = '') {
  if (!/^https?:/.test(referrer) || !URL.canParse(referrer)) return undefined
  const { hostname } = new URL(referrer)
  const isName = hostname.length <= 100 && /^[\w.-]+$/.test(hostname) && !isIP(hostname)
  return isName ? hostname.replace(/^www\./, '') : undefined
}

/** Those that have the best claim to be kept come first. */
export const byClaim = (a: Missing, b: Missing) =>
  b.days - a.days || b.count - a.count || Number(Boolean(b.site)) - Number(Boolean(a.site))

const dayOf = ({ lastAt }: Missing) => lastAt.toISOString().slice(0, 10)

/** Adds new counts to the stored list, and cuts it to its limit. */
export function mergeMissing(stored: Missing[], fresh: Missing[], at: Date) {
  const recent = stored.filter(({ lastAt }) => at.getTime() - lastAt.getTime() < KEEP_MS)
  const all = new Map(recent.map((each) => [each.path, each]))
  for (const each of fresh) {
    const old = all.get(each.path)
    all.set(each.path, {
      ...each,
      count: each.count + (old?.count ?? 0),
      days: old ? old.days + Number(dayOf(each) > dayOf(old)) : 1,
      site: each.site ?? old?.site,
    })
  }
  const ranked = [...all.values()].sort(byClaim)
  const others = ranked.splice(MAX_MISSING - FOR_NEWCOMERS)
  const latest = others.sort((a, b) => dayOf(b).localeCompare(dayOf(a)) || byClaim(a, b))
  return [...ranked, ...latest.slice(0, FOR_NEWCOMERS)]
}
