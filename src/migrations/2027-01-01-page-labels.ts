import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import { Types } from 'mongoose'
import { sessionOf } from '@/lib/db/transaction'

const button = (to: string, label: string) => ({ to, label, id: String(new Types.ObjectId()) })

/** What earlier versions had in their code or as a field's default, by global and field. */
const released = () => ({
  home: {
    heading: 'Architecture and photography tours',
    buttons: [button('/tours', 'Explore Our Tours')],
    'explore.heading': 'What We Explore',
    'tours.heading': 'Our Photography Tours',
    'about.heading': 'About Us',
    'about.buttons': [button('/about', 'Learn More About Us')],
    'closing.heading': 'Come and see for yourself',
    'closing.tourLabel': 'Book Architecture Tour',
    'closing.buttons': [button('/contact', 'Get in Touch')],
  },
  about: {
    storyHeading: 'Our Story',
    'closing.heading': 'Travel with us',
    'closing.buttons': [button('/tours', 'Explore Our Tours'), button('/contact', 'Get in Touch')],
  },
  'tours-page': {
    'tailored.heading': 'Tailored Tours',
    'tailored.buttons': [button('/contact', 'Get in Touch')],
  },
})

/**
 * The labels of the fixed pages became fields. An existing site keeps what it showed, also when an
 * earlier version of a page is restored.
 */
export async function up({ payload, req }: MigrateUpArgs) {
  const session = await sessionOf(req)
  const db = payload.db.connection
  // A new site has no owner yet, and gets these from the seed.
  if (!(await db.collection('users').findOne({}, { session }))) return
  const globals = db.collection('globals')
  const $setOnInsert = { createdAt: new Date(), updatedAt: new Date(), _status: 'published' }
  for (const [globalType, fields] of Object.entries(released())) {
    await globals.updateOne({ globalType }, { $setOnInsert }, { session, upsert: true })
    for (const [path, value] of Object.entries(fields)) {
      await globals.updateOne(
        { globalType, [path]: null },
        { $set: { [path]: value } },
        { session },
      )
      const inVersion = `version.${path}`
      await db
        .collection(`_${globalType}_versions`)
        .updateMany({ [inVersion]: null }, { $set: { [inVersion]: value } }, { session })
    }
  }
}
