import type { PayloadRequest } from 'payload'
import { extrasOf } from '@/features/catalog/extras/queries'
import { extraLine, roomLine } from '@/features/sales/bookings/quote'
import { linesOfExtra, requireStock, stockLeft } from '@/features/sales/bookings/supplies'
import { requireTraveller, roomOf, travellerName } from '@/features/sales/bookings/travellers'
import { standingOfKind, undoing, withLines, type NewLine } from '@/features/sales/statement/lines'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking, Departure } from '@/payload-types'
import { announce, requireAmendable, saveAmendment } from './save-amendment'

/** Stands for a single room where an extra's id is asked for. */
export const SINGLE_ROOM = 'single-room'

type Wanted = { extraId: string; travellerId?: string; byBooker?: true }

function chosenTraveller(booking: Booking, travellerId: string | undefined) {
  if (!travellerId) throw fieldRefusal('travellerId', 'Choose the traveller whom this is for.')
  return requireTraveller(booking, travellerId).id
}

function newRoomLine(booking: Booking, departure: Departure, { travellerId }: Wanted) {
  const price = departure.singleSupplementCents
  if (price == null) throw fieldRefusal('extraId', 'This departure has no single rooms.', 409)
  const traveller = chosenTraveller(booking, travellerId)
  if (roomOf(booking, traveller))
    throw new Refusal(409, 'This traveller has a single room already.')
  return roomLine(traveller, price)
}

async function newExtraLine(
  req: PayloadRequest,
  booking: Booking,
  departure: Departure,
  { extraId, travellerId, byBooker }: Wanted,
) {
  const extra = (await extrasOf(req, departure)).find(({ id }) => id === extraId)
  if (!extra || (byBooker && !extra.onSale))
    throw fieldRefusal('extraId', 'This extra is not on offer for this departure.', 409)
  const traveller = extra.per === 'traveller' ? chosenTraveller(booking, travellerId) : undefined
  const had = linesOfExtra(booking, extra.id)
  if (had.some((line) => line.traveller === traveller))
    throw new Refusal(409, `${extra.name} is booked already.`)
  const left = await stockLeft(req, extra, { departureId: departure.id, except: booking.id })
  requireStock(extra, Math.max(0, left - had.length), 1, 'extraId')
  return extraLine(extra, traveller)
}

function withOwner(booking: Booking, { label, traveller }: NewLine) {
  const name = booking.groupSize > 1 && travellerName(booking, traveller)
  return name ? `${label}, for ${name}` : label
}

/** Adds an extra or a single room at today's price. It is due with the balance. */
export async function addExtra(req: PayloadRequest, booking: Booking, wanted: Wanted) {
  await requireAmendable(req, booking)
  const departure = await findOrRefuse(req, 'departures', idOf(booking.departure))
  const line =
    wanted.extraId === SINGLE_ROOM
      ? newRoomLine(booking, departure, wanted)
      : await newExtraLine(req, booking, departure, wanted)
  const added = wanted.byBooker ? { ...line, byBooker: wanted.byBooker } : line
  const amended = await saveAmendment(req, booking, withLines(booking, [added]))
  await announce(req, amended, {
    done: `${line.label} added`,
    change: `Added to your booking: ${withOwner(booking, line)}.`,
  })
}

export async function removeExtra(req: PayloadRequest, booking: Booking, lineId: number) {
  await requireAmendable(req, booking)
  const line = standingOfKind(booking, 'room', 'extra').find(({ id }) => id === lineId)
  if (!line) throw fieldRefusal('lineId', 'The booking no longer has this extra.', 409)
  const amended = await saveAmendment(req, booking, withLines(booking, [undoing(line)]))
  await announce(req, amended, {
    done: `${line.label} removed`,
    change: `Removed from your booking: ${withOwner(booking, line)}.`,
  })
}
