import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import { Types, type mongo } from 'mongoose'

type Row = { id?: string; isBooker?: boolean }

type Booking = {
  status: string
  departure: mongo.ObjectId
  groupSize: number
  singleRooms: number
  singleSupplementCents?: number | null
  priceCents: number
  firstPaymentCents: number
  balanceDueDate: string
  paidCents?: number | null
  dueCents?: number | null
  returningCents?: number | null
  keptCents?: number | null
  refundedAheadCents?: number | null
  revision: number
  travellers?: Row[] | null
  isErased?: boolean
  enteredBy?: string | null
  createdAt: Date
}

/** One row for each seat. Rows past the last seat stay, without one. */
function rowsOf({ travellers, groupSize }: Booking) {
  const length = Math.max(groupSize, travellers?.length ?? 0)
  const ids = new Set<string>()
  return Array.from({ length }, (_, index) => {
    const row = travellers?.[index] ?? {}
    const id = row.id && !ids.has(row.id) ? row.id : String(new Types.ObjectId())
    ids.add(id)
    return { ...row, id, ...(index === 0 && { isBooker: true }) }
  })
}

const shared = (kind: string, label: string, cents: number, rows: Row[]) =>
  rows.map(({ id }, index) => ({
    kind,
    label,
    amountCents:
      Math.round((cents * (index + 1)) / rows.length) - Math.round((cents * index) / rows.length),
    traveller: id,
  }))

const lineIf = (amountCents: number, kind: string, label: string) =>
  amountCents ? [{ kind, label, amountCents }] : []

/** The lines beside the price that make total − paid + being refunded equal what was due. */
function otherLines(booking: Booking) {
  const staying = (booking.paidCents ?? 0) - (booking.returningCents ?? 0)
  const kept = booking.keptCents ?? 0
  if (booking.status === 'cancelled') {
    const charge = Math.max(0, kept)
    return [
      { kind: 'cancelled', label: 'Booking cancelled', amountCents: 0 - booking.priceCents },
      ...lineIf(charge, 'cancellation-charge', 'Cancellation charge'),
      ...lineIf(Math.max(0, staying - charge), 'cancellation-charge', 'Paid and not refunded'),
      // The charge comes back if the money does, as after a dispute that is won.
      ...lineIf(Math.min(0, staying - charge), 'charge-returned', 'Cancellation charge'),
    ]
  }
  const ahead = booking.refundedAheadCents ?? 0
  const goodwill = staying + (booking.dueCents ?? 0) - (booking.priceCents + kept - ahead)
  return [
    ...lineIf(kept, 'cancellation-charge', 'Cancellation charge'),
    ...lineIf(-ahead, 'refunded-ahead', 'Refunded earlier'),
    ...lineIf(booking.status === 'expired' ? 0 : goodwill, 'goodwill', 'Goodwill'),
  ]
}

function linesOf(booking: Booking, rows: Row[]) {
  const { priceCents, groupSize, singleRooms, singleSupplementCents } = booking
  const rooms = Math.min(priceCents, (singleSupplementCents ?? 0) * singleRooms)
  return [
    ...shared('seat', 'Seat', priceCents - rooms, rows.slice(0, groupSize)),
    ...shared('room', 'Single room', rooms, rows.slice(0, singleRooms)),
    ...otherLines(booking),
  ].map((line, id) => ({ id, ...line }))
}

/** All that a confirmed booking still owed was due on its balance date. */
function scheduleOf({ status, priceCents, balanceDueDate, ...booking }: Booking) {
  const settled = status === 'confirmed' ? priceCents - (booking.dueCents ?? 0) : priceCents
  const first = Math.max(0, Math.min(booking.firstPaymentCents, priceCents, settled))
  const bookedOn = booking.createdAt.toISOString().slice(0, 10)
  if (first === priceCents) return [{ dueDate: bookedOn, amountCents: first }]
  if (balanceDueDate <= bookedOn && status === 'confirmed')
    return [{ dueDate: balanceDueDate, amountCents: priceCents }]
  // The first payment must stay a payment of its own, also if the tour has been brought forward.
  const dayBefore = new Date(Date.parse(balanceDueDate) - 86_400_000).toISOString().slice(0, 10)
  return [
    { dueDate: bookedOn < balanceDueDate ? bookedOn : dayBefore, amountCents: first },
    { dueDate: balanceDueDate, amountCents: priceCents - first },
  ]
}

function choicesOf({ departure, groupSize, singleRooms }: Booking) {
  const rest = { extras: [], discountCode: '', plan: 'fee' }
  return { departureId: String(departure), groupSize, singleRooms, ...rest }
}

/** Gives each booking its lines, its schedule and a traveller for each seat. No amount changes. */
export async function up({ payload, session }: MigrateUpArgs) {
  const bookings = payload.db.connection.collection<Booking>('bookings')

  // Years of bookings may take longer than a transaction can. A second run skips those that are done.
  await session?.abortTransaction()
  for await (const booking of bookings.find({ lines: { $exists: false } })) {
    const rows = rowsOf(booking)
    const schedule = scheduleOf(booking)
    const unpaid = booking.status === 'confirmed' ? schedule.at(-1) : schedule[0]
    const $set = {
      lines: linesOf(booking, rows),
      schedule,
      nextDueDate: Number(booking.dueCents) > 0 ? unpaid?.dueDate : null,
      priceRevision: booking.revision,
      ...(!booking.isErased && { travellers: rows }),
      ...(!booking.enteredBy && { choices: choicesOf(booking) }),
    }
    await bookings.updateOne({ _id: booking._id }, { $set })
  }
  session?.startTransaction()
}
