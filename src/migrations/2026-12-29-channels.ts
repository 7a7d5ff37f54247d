import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import type { mongo } from 'mongoose'
import { classify } from '@/lib/base/traffic/sources'

const BATCH = 1000

type Record = mongo.Document

// Uses the running version's list of sources, so that old and new visits are classified alike.
const channelOf = ({ source, medium, referrer, clickIds }: Record) =>
  classify({ source, medium, referrer, clicks: Object.keys(clickIds ?? {}) }).channel

/** Gives visits and origins a channel, and bookings the place of their visit. It only adds fields. */
export async function up({ payload, session }: MigrateUpArgs) {
  const collection = (name: string) => payload.db.connection.collection(name)

  async function addTo(
    name: string,
    lacking: object,
    fieldsFor: (batch: Record[]) => Promise<object[]>,
  ) {
    for (let after = {}; ;) {
      const batch = await collection(name)
        .find({ ...lacking, ...after }, { sort: { _id: 1 }, limit: BATCH })
        .toArray()
      if (!batch.length) return
      const fields = await fieldsFor(batch)
      await collection(name).bulkWrite(
        batch.map(({ _id }, index) => ({
          updateOne: { filter: { _id }, update: { $set: fields[index] } },
        })),
        { ordered: false, ignoreUndefined: true },
      )
      after = { _id: { $gt: batch.at(-1)?._id } }
    }
  }

  // A year of visits takes longer than a transaction may. A second run skips what is done.
  await session?.abortTransaction()
  await addTo('sessions', { channel: null }, async (visits) =>
    visits.map((visit) => ({ channel: channelOf(visit) })),
  )

  const advertised = await collection('campaigns').distinct('tag')
  const lacking = { 'origin.source': { $gt: '' }, 'origin.channel': null }
  for (const name of ['inquiries', 'bookings', 'past-inquiries', 'past-bookings'])
    await addTo(name, lacking, async (records) => {
      // An origin holds the instant at which its visit began.
      const createdAt = { $in: records.flatMap(({ origin }) => origin.at ?? []) }
      const visits = await collection('sessions').find({ createdAt, consented: true }).toArray()
      const byStart = new Map(visits.map((visit) => [`${+visit.createdAt} ${visit.source}`, visit]))
      return records.map(({ origin, country }) => {
        const visit = byStart.get(`${+origin.at} ${origin.source}`)
        const medium = advertised.includes(origin.campaign) ? 'cpc' : undefined
        return {
          'origin.channel': visit?.channel ?? channelOf({ ...origin, medium }),
          ...(name === 'bookings' && !country && { country: visit?.country, city: visit?.city }),
        }
      })
    })

  // Every day that still has its records is added up again, now by channel too.
  await payload.db.connection
    .collection<{ _id: string }>('progress')
    .deleteMany({ _id: { $in: ['daily-totals', 'inquiry-totals'] } })
  session?.startTransaction()
}
