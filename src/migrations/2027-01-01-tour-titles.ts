import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import { Types } from 'mongoose'
import { sessionOf } from '@/lib/db/transaction'

const SAMPLES = {
  'tours:georgia-tour': {
    title: 'Architecture Tour in Georgia',
    inquiry: {
      source: 'Georgia Architecture Tour Page',
      countdownSource: 'Georgia Tour - Booking Countdown',
    },
  },
  'tours:stefano-tour': {
    title: 'ArchiPhoto Tour in Georgia and Armenia',
    inquiry: {
      source: 'Stefano Photography Tour Page',
      heading: 'Tour Inquiry - Stefano Photography Tour',
    },
  },
  'tours:moldova-tour': {
    title: '7-Days tour in Moldova with a guest photographer',
    inquiry: {
      source: 'Moldova Photography Tour Page',
      heading: 'Tour Inquiry - Moldova Photography Tour',
    },
  },
}

/** Notes each sample tour's own labels in the ledger, and takes them off a tour that was renamed. */
async function dropSampleLabels({ payload, req }: MigrateUpArgs) {
  const session = await sessionOf(req)
  const db = payload.db.connection
  const ledger = db.collection<{ _id: string; recordId?: string }>('seed-ledger')
  for (const [_id, values] of Object.entries(SAMPLES)) {
    const entry = await ledger.findOneAndUpdate({ _id }, { $set: { values } }, { session })
    if (!entry?.recordId) continue
    const id = new Types.ObjectId(entry.recordId)
    const places = [
      ['tours', { _id: id }, ''],
      ['_tours_versions', { parent: id, latest: true }, 'version.'],
    ] as const
    for (const [collection, filter, prefix] of places) {
      for (const [name, label] of Object.entries(values.inquiry)) {
        const path = `${prefix}inquiry.${name}`
        const renamed = { ...filter, [`${prefix}title`]: { $ne: values.title }, [path]: label }
        await db.collection(collection).updateOne(renamed, { $unset: { [path]: 1 } }, { session })
      }
    }
  }
}

/** A departure's name is the title, a comma, and dates that hold no comma. */
async function renameDepartures({ payload, req }: MigrateUpArgs) {
  const session = await sessionOf(req)
  const db = payload.db.connection
  const departures = db.collection('departures')
  for (const tour of await db.collection('tours').find({}, { session }).toArray()) {
    const wasPublished = tour._status === 'published' || tour.publishedSlugs?.length
    const draft = wasPublished
      ? undefined
      : await db
          .collection('_tours_versions')
          .findOne({ parent: tour._id, latest: true }, { session })
    const title = (draft?.version ?? tour).title?.trim() || 'Tour'
    for (const departure of await departures.find({ tour: tour._id }, { session }).toArray()) {
      const dates = /, [^,]+$/.exec(departure.name ?? '')?.[0]
      const name = `${departure.isDemo ? 'Demo: ' : ''}${title}${dates}`
      if (dates && name !== departure.name)
        await departures.updateOne({ _id: departure._id }, { $set: { name } }, { session })
    }
  }
}

/** Labels on inquiries and the names of departures kept the title that a tour had at first. */
export async function up(args: MigrateUpArgs) {
  await dropSampleLabels(args)
  await renameDepartures(args)
}
