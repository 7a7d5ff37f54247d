import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { localDay } from '@/features/catalog/departures/rules'
import { requireMail } from '@/features/platform/mail/queue-mail'
import { mailBooker } from '@/features/sales/bookings/booking-mail'
import { confirmedOn } from '@/features/sales/bookings/queries'
import { askedOn } from '@/features/sales/bookings/questions'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { count } from '@/lib/base/words'
import { endpoint } from '@/lib/cms/endpoint'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking, Departure } from '@/payload-types'
import { canBeReminded, markFor, owedOn } from './queries'

/** The mail lists what is owed now, which may be less than the screen showed. */
async function remind(req: PayloadRequest, booking: Booking, departure: Departure) {
  if (booking.status !== 'confirmed' || idOf(booking.departure) !== departure.id) return false
  const owed = await owedOn(req, booking, departure, await askedOn(req, departure))
  if (!canBeReminded(owed)) return false
  // Saved first, because a waiting mail is dropped if its booking was saved after it.
  await saveBooking(req, booking, {
    remindersSent: [...(booking.remindersSent ?? []), markFor(localDay(departure, now()))],
  })
  await mailBooker(req, booking, 'stillOwed', { owed: owed.asks })
  return true
}

const NOT_IDS = 'The bookings must be a list of ids.'

export const remindEndpoint = endpoint({
  method: 'post',
  path: '/:id/remind',
  allow: 'staff',
  body: z.object({ bookings: z.array(z.string(NOT_IDS), NOT_IDS).max(500, NOT_IDS).optional() }),
  handle: async (req, { bookings: chosen }) => {
    const departure = await findOrRefuse(req, 'departures', req.routeParams?.id)
    if (departure.cancelledAt) throw new Refusal(409, 'This departure is cancelled.')
    requireMail()
    let sent = 0
    for (const { id } of await confirmedOn(req, [departure.id])) {
      if (chosen && !chosen.includes(id)) continue
      if (await withBooking(req, id, (booking) => remind(req, booking, departure))) sent++
    }
    const left = chosen ? new Set(chosen).size - sent : 0
    const done = sent ? `Reminded ${count(sent, 'booker')}.` : 'Nobody was reminded.'
    const why = ` ${count(left, 'booking')} no longer needed it, or had a reminder today.`
    return { success: true, sent, message: left ? done + why : done }
  },
})
