/** The fixed pages that a link can lead to, each with the label that it gets if it has none. */
export const fixedDestinations = {
  '/': 'Home',
  '/tours': 'All Tours',
  '/tours/calendar': 'Calendar',
  '/journal': 'Journal',
  '/about': 'About',
  '/contact': 'Contact',
  '/faq': 'FAQ',
  '/booking': 'Find your booking',
}

export const TOURS_LABEL = 'Tours'
