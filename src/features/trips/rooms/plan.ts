import type { PayloadRequest } from 'payload'
import { manifestOf, travellerName, type ManifestRow } from '@/features/sales/bookings/manifest'
import { roomOf } from '@/features/sales/bookings/travellers'
import { bedsIn, type RoomType } from './room-types'
import type { Wishes } from './wishes'

export type Guest = Wishes & {
  row: ManifestRow
  /** The room that they were given. It counts only while everyone in it still travels. */
  bed?: { room: number; type: RoomType }
}

export type Room = { number: number; type: RoomType; guests: Guest[] }

/**
 * A departure's rooms, and who has none. Beds are read against today's manifest, so someone who
 * cancels, moves or is replaced leaves at once, and their room mate needs a room again.
 */
export async function roomPlanOf(req: PayloadRequest, departureId: string) {
  const { docs: beds } = await req.payload.find({
    collection: 'beds',
    where: { departure: { equals: departureId } },
    depth: 0,
    pagination: false,
    req,
  })
  const guests = (await manifestOf(req, departureId)).map((row): Guest => {
    const { booking, traveller } = row
    const { room, roomType } = beds.find((bed) => bed.traveller === traveller.id) ?? {}
    return {
      row,
      id: traveller.id,
      name: travellerName(row),
      party: booking.id,
      wants: traveller.roomType || undefined,
      sharesWith: traveller.roomSharing || undefined,
      paysForSingle: Boolean(roomOf(booking, traveller.id)),
      bed: room && roomType ? { room, type: roomType } : undefined,
    }
  })

  const byNumber = new Map<number, Room>()
  for (const guest of guests) {
    if (!guest.bed) continue
    const { room: number, type } = guest.bed
    byNumber.set(number, { number, type, guests: [...(byNumber.get(number)?.guests ?? []), guest] })
  }
  const rooms = [...byNumber.values()]
    .filter((room) => room.guests.length === bedsIn(room.type))
    .sort((a, b) => a.number - b.number)
  const placed = new Set(rooms.flatMap((room) => room.guests))
  return { guests, rooms, unplaced: guests.filter((guest) => !placed.has(guest)) }
}

export type RoomPlan = Awaited<ReturnType<typeof roomPlanOf>>

export const roomWith = ({ rooms }: RoomPlan, travellerId: string) =>
  rooms.find(({ guests }) => guests.some(({ id }) => id === travellerId))

export const matesOf = ({ guests }: Room, travellerId: string) =>
  guests.filter(({ id }) => id !== travellerId).map(({ name }) => name)

/** Room 2, twin, with Ana Beridze */
export const describeRoom = (room: Room, travellerId: string) =>
  [
    `Room ${room.number}`,
    room.type,
    ...matesOf(room, travellerId).map((name) => `with ${name}`),
  ].join(', ')
