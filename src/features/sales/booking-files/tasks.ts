import type { PayloadRequest } from 'payload'
import { confirmedOn } from '@/features/sales/bookings/queries'
import { count } from '@/lib/base/words'
import type { Departure } from '@/payload-types'
import { needsLink } from './send-links'

/** One task for each departure, because its page sends all the links at once. */
export async function linksToSend(req: PayloadRequest, departures: Departure[]) {
  const ids = departures.map(({ id }) => id)
  const unsent = { isImported: { equals: true }, linkSentAt: { exists: false } }
  const bookings = (await confirmedOn(req, ids, unsent)).filter(needsLink)
  return departures.flatMap((departure) => {
    const waiting = bookings.filter((booking) => booking.departure === departure.id).length
    const detail = `${count(waiting, 'booking gets', 'bookings get')} no mail yet`
    return waiting
      ? { title: departure.name ?? '', detail, href: `/admin/departures/${departure.id}` }
      : []
  })
}
