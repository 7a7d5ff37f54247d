import { isPaymentHost } from '@/lib/base/traffic/arrival'

/** Pages that only someone who has already started a booking opens. */
export const isBookingPage = (path: string) =>
  /^\/(booking|booking-confirmation|waiting-list)(\/|$)/.test(path)

/**
 * Whether this page load continues an earlier visit instead of starting one. A bank's page cannot
 * be recognised by its URL, but it always sends people back to the confirmation page.
 */
export function loadedWithin(): 'booking' | 'site' | undefined {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  const from = document.referrer.split('/')[2] ?? ''
  if (isBookingPage(new URL(load?.name || location.href).pathname) || isPaymentHost(from))
    return 'booking'
  if (from === location.host || load?.type === 'reload' || load?.type === 'back_forward')
    return 'site'
}
