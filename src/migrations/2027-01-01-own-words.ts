import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import { Types } from 'mongoose'
import { sessionOf } from '@/lib/db/transaction'

const row = (to: string) => ({ to, id: String(new Types.ObjectId()) })

/** What earlier versions had in their code, by global and field. */
const released = () => ({
  site: {
    name: 'Concrete Trails',
    words: {
      tour: 'photography tour',
      wallet: 'Architecture Photography Tour Booking',
      goldenHours: true,
    },
  },
  brand: { logo: 'sample' },
  header: {
    // The journal's entry shows only once an article is published.
    entries: ['/', 'tours', '/journal', '/about', '/contact'].map(row),
    button: {
      to: 'signup',
      label: 'Travel Guide TBA',
      heading: 'Tell me when it is out',
      text: 'Our travel guide is on its way. Join the newsletter and you will hear when it is out, and about new tours.',
      source: 'Travel Guide',
    },
  },
  footer: {
    columns: [
      { id: String(new Types.ObjectId()), heading: 'Tours', links: ['/tours', 'tours'].map(row) },
    ],
  },
  'booking-mail': {
    'confirmSubscription.body':
      'One more step, and we will write to you about new tours and our travel guide.',
  },
})

/** The menu, the footer and a few words became settings. An existing site keeps what it showed. */
export async function up({ payload, req }: MigrateUpArgs) {
  const session = await sessionOf(req)
  const db = payload.db.connection
  // A new site has no owner yet, and gets these from the seed.
  if (!(await db.collection('users').findOne({}, { session }))) return
  const globals = db.collection('globals')
  const at = new Date()
  for (const [globalType, fields] of Object.entries(released())) {
    const $setOnInsert = { createdAt: at, updatedAt: at }
    await globals.updateOne({ globalType }, { $setOnInsert }, { session, upsert: true })
    for (const [path, value] of Object.entries(fields))
      await globals.updateOne(
        { globalType, [path]: null },
        { $set: { [path]: value } },
        { session },
      )
  }
}
