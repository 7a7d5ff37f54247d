// Keeps an edit of an extra or a code from taking away what bookings already have.
import type {
  CollectionBeforeChangeHook,
  CollectionBeforeDeleteHook,
  PayloadRequest,
} from 'payload'
import { comingDepartures } from '@/features/catalog/departures/queries'
import { isOfferedOn } from '@/features/catalog/extras/rules'
import { changeSeats } from '@/features/catalog/seats/seat-maps'
import { invalidField, Refusal } from '@/lib/base/errors'
import { count } from '@/lib/base/words'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { DiscountCode, Extra } from '@/payload-types'
import { extrasTaken, usesOf } from './supplies'

/** The coming departures that offer an extra, each with how many are taken. */
export async function takenByDeparture(req: PayloadRequest, extra: Extra) {
  const rows = []
  for (const departure of await comingDepartures(req)) {
    if (!isOfferedOn(extra, { id: departure.id, tourId: idOf(departure.tour) })) continue
    rows.push({ departure, taken: (await extrasTaken(req, departure.id)).get(extra.id) ?? 0 })
  }
  return rows
}

export const keepExtrasTaken: CollectionBeforeChangeHook<Extra> = async ({
  data,
  operation,
  originalDoc,
  req,
}) => {
  const { stock } = data
  if (operation !== 'update' || !originalDoc) return data
  if (stock == null || stock >= (originalDoc.stock ?? Infinity)) return data
  for (const { departure, taken } of await takenByDeparture(req, { ...originalDoc, ...data })) {
    if (taken && taken > stock)
      throw invalidField(
        'stock',
        `${count(taken, 'is', 'are')} taken on ${departure.name}, so the stock cannot be lower. To stop selling it, untick “On sale”.`,
      )
    // Writing the seat map makes this edit conflict with a checkout that counts on the old stock.
    await changeSeats(req, departure.id, (seats) => seats)
  }
  return data
}

/** A booking keeps the name and price of its extras, so only the counts of coming departures need one. */
export const keepExtraWhileTaken: CollectionBeforeDeleteHook = async ({ id, req }) => {
  const rows = await takenByDeparture(req, await findOrRefuse(req, 'extras', id))
  const booked = rows.find(({ taken }) => taken)
  if (booked)
    throw new Refusal(
      409,
      `This extra is booked on ${booked.departure.name}. To stop selling it, untick “On sale”.`,
    )
}

export const keepUsesTaken: CollectionBeforeChangeHook<DiscountCode> = async ({
  data,
  operation,
  originalDoc,
  req,
}) => {
  const { maxUses } = data
  if (operation !== 'update' || !originalDoc) return data
  if (maxUses == null || maxUses >= (originalDoc.maxUses ?? Infinity)) return data
  const uses = await usesOf(req, originalDoc.id)
  if (uses && uses > maxUses)
    throw invalidField(
      'maxUses',
      `${count(uses, 'booking has', 'bookings have')} this code, so its uses cannot be fewer.`,
    )
  return data
}
