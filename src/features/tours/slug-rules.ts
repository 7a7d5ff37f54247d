/** First path segments that belong to the product, now or in a planned feature. */
const reserved = new Set([
  ...['about', 'contact', 'faq', 'legal', 'privacy', 'terms', 'tours', 'thank-you', 'index'],
  ...['api', 'media', 'preview', 'paypal', 'simulator', 'system-test', 'advertising-campaigns'],
  ...['checkout', 'booking', 'booking-confirmation', 'waiting-list', 'newsletter', 'unsubscribe'],
  ...['404', '500'],
])

export const isWellFormedSlug = (slug: string) =>
  slug.length <= 80 && /^[a-z0-9]+(-[a-z0-9]+)*$/.test(slug)

/** Why a tour cannot be served at this slug, if it cannot. */
export function slugProblem(slug: string): string | undefined {
  if (!isWellFormedSlug(slug)) {
    return 'Use up to 80 lower-case Latin letters, digits and hyphens, such as baltic-tour.'
  }
  if (reserved.has(slug) || /^admin(-|$)/.test(slug)) {
    return `The site itself uses /${slug}. Choose another address.`
  }
}
