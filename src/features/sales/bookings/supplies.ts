// Extras with a stock and codes with a number of uses. Both are counted from the bookings that have
// their seats, so a hold that lapses gives them back at the same moment as its seats.
import type { PayloadRequest, Where } from 'payload'
import type { OfferedExtra } from '@/features/catalog/extras/rules'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { lockCode } from '@/features/sales/discounts/store'
import { standingOfKind, type HasLines, type Line } from '@/features/sales/statement/lines'
import { now } from '@/lib/base/clock'
import { fieldRefusal } from '@/lib/base/errors'
import { withCommas } from '@/lib/base/words'
import { idOf } from '@/lib/cms/relation'
import type { Booking, DiscountCode } from '@/payload-types'

/** The bookings that have their seats now, as `hasSeats` decides it, other than `except`. */
export function withSeatsWhere(except?: string): Where {
  const later = { greater_than: now() }
  return {
    ...countedWhere('bookings'),
    ...(except && { id: { not_equals: except } }),
    or: [
      { status: { equals: 'confirmed' } },
      { status: { equals: 'held' }, holdUntil: later, holdsNoSeats: { not_equals: true } },
      { status: { equals: 'awaiting-transfer' }, holdUntil: later },
      { status: { equals: 'processing' }, processingUntil: later },
    ],
  }
}

export const linesOfExtra = (booking: HasLines, extraId: string) =>
  standingOfKind(booking, 'extra').filter(({ extra }) => extra === extraId)

/** How many of each extra are taken on a departure, by the extra's id. */
export async function extrasTaken(req: PayloadRequest, departureId: string, except?: string) {
  const { docs } = await req.payload.find({
    collection: 'bookings',
    where: { ...withSeatsWhere(except), departure: { equals: departureId } },
    select: { lines: true },
    depth: 0,
    pagination: false,
    req,
  })
  const taken = new Map<string, number>()
  for (const { extra = '' } of docs.flatMap((booking) => standingOfKind(booking, 'extra')))
    taken.set(extra, (taken.get(extra) ?? 0) + 1)
  return taken
}

type Place = { departureId: string; except?: string }

/**
 * A stock is for each departure. Every save of a booking writes the departure's seat map, so two
 * transactions cannot both take the last one.
 */
export async function stockLeft(req: PayloadRequest, extra: OfferedExtra, place: Place) {
  if (extra.stock == null) return Infinity
  const taken = await extrasTaken(req, place.departureId, place.except)
  return Math.max(0, extra.stock - (taken.get(extra.id) ?? 0))
}

export function requireStock(extra: OfferedExtra, left: number, wanted: number, field: string) {
  if (wanted <= left) return
  const message = left ? `only ${withCommas(left)} left` : 'sold out'
  throw fieldRefusal(field, `${extra.name}: ${message}.`, 409)
}

export async function usesOf(req: PayloadRequest, codeId: string, except?: string) {
  const where = { ...withSeatsWhere(except), discountCode: { equals: codeId } }
  return (await req.payload.count({ collection: 'bookings', where, req })).totalDocs
}

/** Whether one more booking can have the code. If so, no other can take that use in the meantime. */
export async function takeUse(req: PayloadRequest, code: DiscountCode, bookingId?: string) {
  if (code.maxUses == null) return true
  // Outside a transaction, a page is only asking.
  if (req.transactionID) await lockCode(req, code.id)
  return (await usesOf(req, code.id, bookingId)) < code.maxUses
}

/** False if the booking's hold lapsed, and others have since taken the last use of its code. */
export async function keepsItsCode(req: PayloadRequest, { id, discountCode }: Booking) {
  if (!discountCode) return true
  const code = await req.payload.findByID({
    collection: 'discount-codes',
    id: idOf(discountCode),
    depth: 0,
    disableErrors: true,
    req,
  })
  return !code || takeUse(req, code, id)
}

/** The booking's extras that its departure's stock does not cover. */
export async function extrasOutOfStock(req: PayloadRequest, booking: Booking): Promise<Line[]> {
  const ids = new Set(standingOfKind(booking, 'extra').flatMap(({ extra }) => extra ?? []))
  const place = { departureId: idOf(booking.departure), except: booking.id }
  const lacking = []
  for (const id of ids) {
    const query = { collection: 'extras', id, depth: 0, disableErrors: true, req } as const
    const extra = await req.payload.findByID(query)
    if (extra) lacking.push(...linesOfExtra(booking, id).slice(await stockLeft(req, extra, place)))
  }
  return lacking
}

/** The lines for extras and a code that went to others while the booking had no seats. */
export async function linesGoneToOthers(req: PayloadRequest, booking: Booking) {
  const ofCode = standingOfKind(booking, 'discount').filter(({ code }) => code)
  return [
    ...(await extrasOutOfStock(req, booking)),
    ...((await keepsItsCode(req, booking)) ? [] : ofCode),
  ]
}
