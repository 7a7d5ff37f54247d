import { privatePages } from '@/features/platform/page-registry/registry'
import { webAddress } from '@/lib/base/link-target'
import { withoutInvisibles } from '@/lib/base/plain-text'
import { withCommas } from '@/lib/base/words'
import {
  addressOf,
  afterHost,
  endsInStar,
  keyOf,
  parameterName,
  siteOf,
  withQuery,
} from './address'
import { MAX_ADDRESS_LENGTH, MAX_PARAMETERS } from './limits'

export type Problem = { problem: string }

const TOO_LONG = `An address can have up to ${withCommas(MAX_ADDRESS_LENGTH)} characters.`
const NO_SOURCE = 'The old address must be a path such as /trips/old.html, or a full web address.'
const NO_TARGET = 'The new address must be a path such as /tours, or start with https://.'
const NO_PATTERNS = 'Patterns are not supported. For a whole folder, end it in /*, as in /blog/*.'

/** They say how a visitor came, and never which page they want. */
const TRACKING = /^(utm_\w+|gclid|gbraid|wbraid|fbclid|msclkid|mc_[ce]id|_ga|_gl|_rsc)$/

const HAS_HOST = /^(https?:\/\/|www\.|[^\s/?#]+\.[a-z]{2,}(:\d+)?\/)/i
const SCRIPT_WITH_PATH = /^[^/]+\.(php|aspx?|html?|jsp|cgi)\//i

const hasHost = (text: string) => HAS_HOST.test(text) && !SCRIPT_WITH_PATH.test(text)

/** Whether this can be nothing but an address, unlike a heading or a note. */
export const isAddress = (text: string) => hasHost(text) || /^\^?\/|^\?\w/.test(text)

const tidy = (typed: string) =>
  withoutInvisibles(typed)
    .trim()
    .replace(/^[<"'“‘„«](.*)[>"'”’“»]$/, '$1')

/** A path that starts with one slash, or a full URL. A path may be typed without its slash. */
function pathOrUrl(text: string) {
  if (/[\p{Cc}\\\uFFFD]|^\/\//u.test(text)) return undefined
  if (hasHost(text)) return webAddress(text)
  if (text.startsWith('/')) return text
  return /^[^/?]*[:@]|\s|^#|^\.|^$/.test(text) ? undefined : `/${text}`
}

/** The site that a typed address names, if it is a full URL. */
export function siteNamedIn(typed: string) {
  const text = tidy(typed)
  const url = hasHost(text) && webAddress(text)
  return url ? siteOf(url) : undefined
}

/** Reads an old address. `from` is for people, and `key` for matching. */
export function readSource(typed: string): { from: string; key: string } | Problem {
  const text = tidy(typed)
  if (text.length > MAX_ADDRESS_LENGTH) return { problem: TOO_LONG }
  if (/^\^|\(\.[*+]\)|\.\*|\*./.test(text)) return { problem: NO_PATTERNS }
  const read = pathOrUrl(text)
  if (!read) return { problem: NO_SOURCE }
  if (/#[!/]/.test(read))
    return { problem: 'A browser does not send what follows #, so it cannot be redirected.' }
  const address = addressOf(afterHost(read))
  const parameters = address.parameters.filter((each) => !TRACKING.test(parameterName(each)))
  const key = keyOf({ ...address, parameters })
  if (text.endsWith('*') && !endsInStar(key)) return { problem: NO_PATTERNS }
  if (key === '/*') return { problem: 'Name a folder before the star, as in /blog/*.' }
  if (parameters.length > MAX_PARAMETERS)
    return { problem: `An old address can have up to ${MAX_PARAMETERS} parameters.` }
  return { key, from: withQuery(address.path, parameters) }
}

/** Reads a new address. A full URL on one of `ownSites` becomes a path. */
export function readTarget(
  typed: string,
  ownSites: Set<string | undefined>,
): { to: string } | Problem {
  const text = tidy(typed)
  if (text.length > MAX_ADDRESS_LENGTH) return { problem: TOO_LONG }
  const read = pathOrUrl(text)
  if (!read) return { problem: NO_TARGET }
  if (/\$\d/.test(read)) return { problem: NO_PATTERNS }
  if (!read.startsWith('/') && !ownSites.has(siteOf(read))) return { to: read }
  const to = afterHost(read).replace(/^\/+/, '/')
  const section = `/${addressOf(to).path.split('/')[1]}`
  if (privatePages[section]?.blocksRobots)
    return { problem: `Visitors cannot be sent to ${section}.` }
  return { to }
}
