import type { PayloadRequest } from 'payload'
import { roomPlanOf, type Guest, type RoomPlan } from '@/features/trips/rooms/plan'
import { doubtsAbout, suggestRooms } from '@/features/trips/rooms/wishes'
import type { Departure } from '@/payload-types'
import { ExtraCounts } from '../departures/extra-counts'
import { LinkButton } from '../panels/link-button'
import { Flights } from './flights'
import { Pairing } from './pairing'
import './rooms.css'

/** The browser gets only this of each guest, and never their booking. */
const people = (guests: Guest[]) => guests.map(({ id, name }) => ({ id, name }))

function Rooms({ departure, plan }: { departure: Departure; plan: RoomPlan }) {
  const list = `/api/departures/${departure.id}/rooms`
  return (
    <section className="ct-stack">
      <h2>Rooms</h2>
      <Pairing
        departureId={departure.id}
        suggested={suggestRooms(plan.guests, plan.unplaced).map((room) => ({
          ...room,
          guests: people(room.guests),
        }))}
        waiting={plan.unplaced.map(({ row, bed, party, ...guest }) => ({
          ...guest,
          reference: row.booking.reference,
          hasLostMate: Boolean(bed),
        }))}
        rooms={plan.rooms.map((room) => ({
          ...room,
          guests: people(room.guests),
          isPaidSingle: room.type === 'single' && room.guests.every((each) => each.paysForSingle),
          doubts: doubtsAbout(room, Boolean(departure.singleSupplementCents)),
        }))}
      />
      <div className="ct-row">
        <LinkButton download label="Export the hotel’s list" href={list} />
        <LinkButton download label="Export it with passport data" href={`${list}?passports=true`} />
      </div>
    </section>
  )
}

export async function RoomsTab({ req, departure }: { req: PayloadRequest; departure: Departure }) {
  const plan = await roomPlanOf(req, departure.id)
  const rows = plan.guests.map(({ row }) => row)
  return (
    <>
      {rows.length ? (
        <>
          <Rooms {...{ departure, plan }} />
          <Flights {...{ rows, departure }} direction="arrival" />
          <Flights {...{ rows, departure }} direction="departure" />
        </>
      ) : (
        <p className="ct-muted">Travellers appear here once their booking is confirmed.</p>
      )}
      <ExtraCounts {...{ req, departure }} />
    </>
  )
}
