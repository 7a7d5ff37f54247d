import { slugify } from '@/lib/words'

const MAX_LENGTH = 80

/** First path segments that belong to the product, now or in a planned feature. */
const reserved = new Set([
  ...['about', 'contact', 'faq', 'legal', 'privacy', 'terms', 'tours', 'thank-you', 'index'],
  ...['api', 'media', 'preview', 'paypal', 'simulator', 'system-test', 'advertising-campaigns'],
  ...['checkout', 'booking', 'booking-confirmation', 'waiting-list', 'newsletter', 'unsubscribe'],
  ...['404', '500'],
])

export const isWellFormedSlug = (slug: string) =>
  slug.length <= MAX_LENGTH && /^[a-z0-9]+(-[a-z0-9]+)*$/.test(slug)

/** As many whole words of the title as fit. */
export function slugFromTitle(title: string): string {
  const slug = slugify(title)
  if (slug.length <= MAX_LENGTH) return slug
  const lastBreak = slug.lastIndexOf('-', MAX_LENGTH)
  return slug.slice(0, lastBreak > 0 ? lastBreak : MAX_LENGTH)
}

/** Why a tour cannot be served at this slug, if it cannot. */
export function slugProblem(slug: string): string | undefined {
  if (!isWellFormedSlug(slug)) {
    return `Use up to ${MAX_LENGTH} lower-case Latin letters, digits and hyphens, such as baltic-tour.`
  }
  if (reserved.has(slug) || /^admin(-|$)/.test(slug)) {
    return `The site itself uses /${slug}. Choose another address.`
  }
}
