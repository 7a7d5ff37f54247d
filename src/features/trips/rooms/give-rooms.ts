import type { PayloadRequest } from 'payload'
import { changeSeats, forDepartures } from '@/features/catalog/seats/seat-maps'
import { Refusal } from '@/lib/base/errors'
import { describeRoom, roomPlanOf, roomWith, type Room, type RoomPlan } from './plan'
import type { NewRoom } from './schema'
import { deleteBedsOf, deleteRooms } from './store'

const withPlan = (req: PayloadRequest, id: string, work: (plan: RoomPlan) => Promise<void>) =>
  forDepartures(req, [id], async () => {
    // Writing the seat map makes this conflict with another instance's change of rooms or bookings.
    await changeSeats(req, id, (seats) => seats)
    await work(await roomPlanOf(req, id))
  })

const holdsExactly = ({ guests }: Room, ids: string[]) =>
  guests.length === ids.length && guests.every(({ id }) => ids.includes(id))

function isThereAlready(plan: RoomPlan, { type, travellerIds }: NewRoom) {
  return plan.rooms.some((room) => room.type === type && holdsExactly(room, travellerIds))
}

function requireUnplaced(plan: RoomPlan, id: string) {
  const guest = plan.guests.find((each) => each.id === id)
  if (!guest)
    throw new Refusal(409, 'One of them no longer travels on this departure. Nothing was changed.')
  const room = roomWith(plan, id)
  if (room)
    throw new Refusal(
      409,
      `${guest.name} has a room by now (${describeRoom(room, id)}). Nothing was changed.`,
    )
  return guest
}

/**
 * Gives all of these rooms or none. Only travellers without a room can get one, so two members of
 * staff never undo each other's work, and collide only over the same person.
 */
export const giveRooms = (req: PayloadRequest, departure: string, wanted: NewRoom[]) =>
  withPlan(req, departure, async (plan) => {
    const taken = new Set(plan.guests.map(({ bed }) => bed?.room))
    for (const { type, travellerIds } of wanted.filter((room) => !isThereAlready(plan, room))) {
      const guests = travellerIds.map((id) => requireUnplaced(plan, id))
      let free = 1
      while (taken.has(free)) free++
      // Someone whose room mate has left keeps their number, which the hotel may have already.
      const room = guests.find(({ bed }) => bed)?.bed?.room ?? free
      taken.add(room)
      await deleteRooms(req, departure, [room])
      await deleteBedsOf(req, departure, travellerIds)
      for (const { id: traveller, party: booking } of guests) {
        const data = { departure, booking, traveller, room, roomType: type }
        await req.payload.create({ collection: 'beds', data, depth: 0, req })
      }
    }
  })

/** Takes a room from the travellers whom the screen showed in it. */
export const emptyRoom = (req: PayloadRequest, departure: string, travellerIds: string[]) =>
  withPlan(req, departure, async (plan) => {
    const rooms = travellerIds.flatMap((id) => roomWith(plan, id) ?? [])
    if (rooms.some((room) => !holdsExactly(room, travellerIds)))
      throw new Refusal(409, 'Someone else has changed this room. Nothing was changed.')
    await deleteBedsOf(req, departure, travellerIds)
  })
