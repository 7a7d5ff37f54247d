import { count } from '@/lib/base/words'
import type { Booking, Departure } from '@/payload-types'
import { needsLink } from './send-links'

/** One task for each departure, because its page sends all the links at once. */
export const linksToSend = (
  departures: Departure[],
  bookingsOn: (departure: Departure) => Booking[],
) =>
  departures.flatMap((departure) => {
    const waiting = bookingsOn(departure).filter(needsLink).length
    const detail = `${count(waiting, 'booking gets', 'bookings get')} no mail yet`
    return waiting
      ? { title: departure.name ?? '', detail, href: `/admin/departures/${departure.id}` }
      : []
  })
