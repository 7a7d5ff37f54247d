import { TZDate } from '@date-fns/tz'
import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import { sessionOf } from '@/lib/db/transaction'

function midnight(day: string, timeZone: string) {
  const [year = 0, month = 1, date = 1] = day.split('-').map(Number)
  return new Date(new TZDate(year, month - 1, date, timeZone).getTime())
}

/** Gives each existing departure its seat map. */
export async function up({ payload, req }: MigrateUpArgs) {
  const session = await sessionOf(req)
  const db = payload.db.connection
  for (const departure of await db.collection('departures').find({}, { session }).toArray()) {
    const { _id, capacity, fullyBooked, cancelledAt, bookingDeadline, startDate, timeZone } =
      departure
    const salesEnd = cancelledAt
      ? new Date(0)
      : midnight(bookingDeadline || startDate, timeZone || 'Europe/Rome')
    await db.collection<{ _id: string }>('seat-maps').updateOne(
      { _id: String(_id) },
      {
        $set: { capacity, fullyBooked: Boolean(fullyBooked), salesEnd },
        $inc: { version: 1 },
        $setOnInsert: { claims: [], queue: [] },
      },
      { session, upsert: true },
    )
  }
}
