import { isPaymentHost } from '@/lib/base/traffic/arrival'

/** Pages that nobody comes to the site for, unless they are already booking. */
export const isOwnBooking = (path: string) =>
  /^\/(booking|booking-confirmation|waiting-list)(\/|$)/.test(path)

/**
 * Whether this page load is a step in a visit that began earlier, and not an arrival. A bank's page
 * can have any address, but it always sends people back to the confirmation.
 */
export function loadedWithin(): 'booking' | 'site' | undefined {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  const from = document.referrer.split('/')[2] ?? ''
  if (isOwnBooking(new URL(load?.name || location.href).pathname) || isPaymentHost(from))
    return 'booking'
  if (from === location.host || load?.type === 'reload' || load?.type === 'back_forward')
    return 'site'
}
