import type { PayloadRequest } from 'payload'
import { travellerName, type ManifestRow } from '@/features/sales/bookings/manifest'
import { flightsOf, namesOf, type Direction, type Flight } from '@/features/trips/arrivals/flights'
import { facts, verbatim, type Fact } from '@/features/trips/offline/parts'
import { goneResponse, sheetResponse, type Section } from '@/features/trips/offline/sheet'
import { roomPlanOf, type Guest, type RoomPlan } from '@/features/trips/rooms/plan'
import { roomTypes } from '@/features/trips/rooms/room-types'
import { itineraryOf } from '@/features/trips/traveller-page/itinerary'
import {
  meetingSection,
  numbersSection,
  planSection,
  todayCards,
} from '@/features/trips/traveller-page/sheet-parts'
import { formatDayAndMonth } from '@/lib/base/day'
import { markup } from '@/lib/base/html'
import type { Departure } from '@/payload-types'
import { openGuideLink } from './links'
import { peopleSection, phoneOf } from './people'

const names = (guests: Guest[]) =>
  guests.length > 0 && verbatim(guests.map(({ name }) => name).join('\n'))

function roomsSection({ rooms, unplaced }: RoomPlan): Section | false {
  const rows = rooms.map(({ number, type, guests }): Fact => [
    `${number} · ${roomTypes[type]}`,
    names(guests),
  ])
  const body = rows.length > 0 && facts([...rows, ['No room yet', names(unplaced)]], 'facts ruled')
  return body && { id: 'rooms', title: 'Rooms', body }
}

function flightEntry({ date, time, flight, doubt, rows }: Flight) {
  const when = [date ? formatDayAndMonth(date) : 'Day not given', doubt].filter(Boolean)
  // A party has one number, so it is given once for each flight.
  const people = rows.map((row, index) => {
    const phone = row.booking !== rows[index - 1]?.booking && phoneOf(row)
    return markup`<li>${verbatim(travellerName(row))} ${phone}</li>`
  })
  return markup`<div class="entry"><p class="label">${when.join(' · ')}</p><h3>${time || 'Time not given'}${flight && markup` · ${verbatim(flight)}`}</h3><ul class="people">${people}</ul></div>`
}

const FLIGHTS = {
  arrival: { id: 'arrivals', title: 'Arrivals' },
  departure: { id: 'flights-home', title: 'Flights home', short: false },
} as const

function flightsSection(
  rows: ManifestRow[],
  direction: Direction,
  departure: Departure,
): Section | false {
  const { flights, unknown } = flightsOf(rows, direction, departure)
  const rest = facts(
    [['Not known', unknown.length > 0 && verbatim(namesOf(unknown))]],
    'facts ruled',
  )
  const body = markup`${flights.map(flightEntry)}${rest}`
  return flights.length > 0 && { ...FLIGHTS[direction], body }
}

/** What a guide's link opens. Each value is picked by name, and none of them is an amount. */
export async function guideSheet(req: PayloadRequest, token: unknown) {
  const opened = await openGuideLink(req, token)
  if (!opened)
    return goneResponse(
      req.payload,
      'A guide’s link ends a few days after the trip, or when the office revokes it. Ask the office for a new one.',
    )
  const { departure, link } = opened
  const { trip, days } = await itineraryOf(req, { departure: departure.id })
  const plan = await roomPlanOf(req, departure.id)
  const rows = plan.guests.map(({ row }) => row)
  const sections = [
    peopleSection(plan, link.showsPassports),
    roomsSection(plan),
    flightsSection(rows, 'arrival', departure),
    flightsSection(rows, 'departure', departure),
    meetingSection(departure),
    planSection(days),
    await numbersSection(req, departure),
  ]
  const sheet = { label: 'For the guide', trip, today: todayCards(days), sections }
  return sheetResponse(req.payload, sheet, { id: link.linkId })
}
