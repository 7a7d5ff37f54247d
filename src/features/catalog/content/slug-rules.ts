import { unescape } from 'node:querystring'
import { fixedPages } from '@/features/platform/page-registry/registry'
import { isReservedPath } from '@/features/platform/page-registry/reserved-paths'
import { plainText } from '@/lib/base/plain-text'
import { slugify } from '@/lib/base/slug'

const MAX_LENGTH = 80

const isWellFormedSlug = (slug: string) =>
  slug.length <= MAX_LENGTH && /^[a-z0-9]+(-[a-z0-9]+)*$/.test(slug)

/** As many whole words of the title as fit. */
export function slugFromTitle(title: string): string {
  const slug = slugify(title)
  if (slug.length <= MAX_LENGTH) return slug
  const lastBreak = slug.lastIndexOf('-', MAX_LENGTH)
  return slug.slice(0, lastBreak > 0 ? lastBreak : MAX_LENGTH)
}

/**
 * Matches the scheme and host of a URL. Without a scheme, only a short top-level domain counts, so
 * that "st.petersburg/moscow" is read as a name.
 */
const ORIGIN = /^(https?:\/\/[^/?#]*|www\.[^/?#]+|[^\s/]+\.[a-z]{2,3}(:\d+)?(?=\/))/i

/** Makes a slug from what was typed into the address field, which may be a pasted URL. */
export function slugFromTyped(typed: string): string {
  const text = plainText(typed)
  if (!ORIGIN.test(text) && !text.startsWith('/')) return slugify(unescape(text))
  const path = text.replace(ORIGIN, '').replace(/[?#].*/s, '')
  return slugify(unescape(path.split('/').findLast(Boolean) ?? '').replace(/\.(html?|php)$/i, ''))
}

/** Returns the reason why a page under `prefix` cannot use this slug, if there is one. */
export function slugProblem(slug: string, prefix = '/'): string | undefined {
  if (!isWellFormedSlug(slug)) {
    return `Use up to ${MAX_LENGTH} lower-case Latin letters, digits and hyphens, such as baltic-tour.`
  }
  const path = prefix + slug
  if (prefix === '/' ? isReservedPath(path) : path in fixedPages) {
    return `The site itself uses ${path}. Choose another address.`
  }
}
