import { unescape } from 'node:querystring'
import { LEGAL_PREFIX } from '@/features/platform/page-registry/legal-paths'
import { isReservedPath } from '@/features/platform/page-registry/reserved-paths'
import { plainText } from '@/lib/base/plain-text'
import { slugify } from '@/lib/base/slug'

const MAX_LENGTH = 200
const MAX_FROM_TITLE = 80

const isWellFormedSlug = (slug: string) =>
  slug.length <= MAX_LENGTH && /^[a-z0-9]+([-/][a-z0-9]+)*$/.test(slug)

/** As many whole words of the title as fit. */
export function slugFromTitle(title: string): string {
  const slug = slugify(title)
  if (slug.length <= MAX_FROM_TITLE) return slug
  const lastBreak = slug.lastIndexOf('-', MAX_FROM_TITLE)
  return slug.slice(0, lastBreak > 0 ? lastBreak : MAX_FROM_TITLE)
}

/**
 * Matches the scheme and host of a URL. Without a scheme, only a short top-level domain counts, so
 * that "st.petersburg/moscow" is read as a name.
 */
const ORIGIN = /^(https?:\/\/[^/?#]*|www\.[^/?#]+|[^\s/]+\.[a-z]{2,3}(:\d+)?(?=\/))/i

/**
 * Makes a slug from what was typed into the address field, which may be a pasted URL. Slashes stay.
 * An ending such as `.html` goes, and so does the `prefix` that the page gets anyway.
 */
export function slugFromTyped(typed: string, prefix = '/'): string {
  const text = plainText(typed)
  const isUrl = ORIGIN.test(text) || text.startsWith('/')
  const parts = (isUrl ? text.replace(ORIGIN, '').replace(/[?#].*/s, '') : text)
    .replace(/(\/index)?\.(html?|php|aspx?)\/?$/i, '')
    .split('/')
    .map((part) => slugify(unescape(part)))
  let path = `/${parts.filter(Boolean).join('/')}`
  while (prefix !== '/' && path.startsWith(prefix)) path = path.slice(prefix.length - 1)
  return path.slice(1)
}

/** Returns the reason why a page under `prefix` cannot use this slug, if there is one. */
export function slugProblem(slug: string, prefix = '/'): string | undefined {
  if (!isWellFormedSlug(slug)) {
    return `Use up to ${MAX_LENGTH} lower-case Latin letters, digits, hyphens and slashes, such as tours/baltic-2027.`
  }
  const path = prefix + slug
  if (isReservedPath(path)) return `The site itself uses ${path}. Choose another address.`
  if (prefix !== LEGAL_PREFIX && path.startsWith(LEGAL_PREFIX))
    return `Addresses under ${LEGAL_PREFIX} are for legal pages. Add it there, or choose another address.`
}
