import { createLocalReq, type Payload } from 'payload'
import { manifestOf } from '@/features/sales/bookings/manifest'
import type { Traveller } from '@/features/sales/bookings/travellers'
import { giveRooms } from '@/features/trips/rooms/give-rooms'
import { addDays } from '@/lib/base/day'
import { operatorDay } from '@/lib/env/operator-day'
import type { Departure } from '@/payload-types'

const LEAST_TRAVELLERS = 5

const COMPANIONS = ['Marta Lind', 'Jonas Weber', 'Irene Costa', 'Pavel Novak', 'Sara Holm']

const FLIGHTS = [
  { arrivalTime: '14:05', arrivalFlight: 'XX 378' },
  { arrivalTime: '04:10', arrivalFlight: 'XX 723' },
  { arrivalTime: '09:45', arrivalFlight: 'XX 2556' },
]

const HEALTH: Partial<Traveller>[] = [
  {},
  { diet: 'Severe peanut allergy', medicalNotes: 'Carries an adrenaline pen' },
  {},
  { diet: 'Vegetarian' },
]

/** From a range that is kept for fiction. */
const phone = (index: number) => `+44 7700 900${100 + index}`

async function fillIn(payload: Payload, { id, startDate, endDate }: Departure) {
  const req = await createLocalReq({}, payload)
  const rows = await manifestOf(req, id)
  if (rows.length < LEAST_TRAVELLERS) return false

  const companions = [...COMPANIONS]
  const names = rows.map(({ booking, isFirst }) => (!isFirst && companions.pop()) || booking.name)
  // The first two share a room already, and the third and the last have asked for each other.
  const wishes = new Map([
    [2, names.at(-1)],
    [rows.length - 1, names[2]],
  ])
  const travellers = rows.map(({ traveller }, index) => ({
    ...traveller,
    ...HEALTH[index],
    ...(index !== 3 && { arrivalDate: startDate, ...FLIGHTS[index % FLIGHTS.length] }),
    ...(index < 2 && {
      departureDate: addDays(endDate, 1),
      departureTime: '05:30',
      departureFlight: 'XX 379',
    }),
    name: names[index],
    emergencyContact: `A sister, ${phone(50 + index)}`,
    roomType: index < 2 ? ('double' as const) : ('twin' as const),
    roomSharing: wishes.get(index),
  }))
  for (const [index, { booking, isFirst }] of rows.entries()) {
    if (!isFirst) continue
    const data = {
      phone: phone(index),
      travellers: travellers.slice(index, index + booking.groupSize),
    }
    await payload.update({ collection: 'bookings', id: booking.id, data, depth: 0 })
  }
  const travellerIds = travellers.slice(0, 2).map((each) => each.id)
  await giveRooms(req, id, [{ type: 'double', travellerIds }])
  return true
}

/** Gives the next demo departure with a fair group its allergies, flights and wishes for rooms. */
export async function addRoomsAndFlights(payload: Payload) {
  const { docs } = await payload.find({
    collection: 'departures',
    where: { isDemo: { equals: true }, startDate: { greater_than: operatorDay() } },
    sort: 'startDate',
    depth: 0,
    limit: 20,
  })
  for (const departure of docs) if (await fillIn(payload, departure)) return
}
