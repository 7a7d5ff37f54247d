import type { Traveller } from '@/features/sales/bookings/travellers'
import { csvResponse, type CsvColumns } from '@/lib/tables/csv-response'
import type { Departure } from '@/payload-types'
import { matesOf, type Guest, type Room, type RoomPlan } from './plan'
import { roomTypes } from './room-types'

type Row = { guest: Guest; room?: Room }

const detail =
  (name: keyof Traveller & ('birthDate' | 'nationality' | `passport${string}`)) =>
  ({ guest }: Row) =>
    guest.row.traveller[name]

const roomColumns: CsvColumns<Row> = {
  Room: ({ room }) => room?.number,
  'Room type': ({ room }) => (room ? roomTypes[room.type] : 'No room yet'),
  Name: ({ guest }) => guest.name,
  'Shares with': ({ room, guest }) => room && matesOf(room, guest.id).join(', '),
}

const passportColumns: CsvColumns<Row> = {
  'Date of birth': detail('birthDate'),
  Nationality: detail('nationality'),
  'Passport number': detail('passportNumber'),
  'Passport expiry': detail('passportExpiry'),
}

/** One row for each traveller, room by room. Those without a room come last, so that none is lost. */
export const hotelList = ({ startDate }: Departure, plan: RoomPlan, withPassports: boolean) =>
  csvResponse<Row>(
    `rooms-${startDate}.csv`,
    { ...roomColumns, ...(withPassports && passportColumns) },
    [
      ...plan.rooms.flatMap((room) => room.guests.map((guest) => ({ guest, room }))),
      ...plan.unplaced.map((guest) => ({ guest })),
    ],
  )
