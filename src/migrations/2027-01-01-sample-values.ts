import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import { sessionOf } from '@/lib/db/transaction'

/** These globals keep no versions, so this is what earlier versions seeded, or had in their code. */
const WITHOUT_VERSIONS = {
  site: {
    name: 'Concrete Trails',
    tagline: 'Discover Georgia, Armenia, Baltics. Architecture, monumental art, abandoned places',
    contact: {
      email: 'hello@example.com',
      whatsapp: '+44 7700 900123',
      instagram: 'https://example.com/instagram/concretetrails',
      facebook: 'https://example.com/facebook/concretetrails',
      isSample: true,
    },
    company: {
      legalName: 'Concrete Trails Sample S.r.l.',
      address: 'Via Esempio 1\n00000 Sample Town, Italy',
      vatNumber: 'IT00000000000',
      registrationNumber: 'XX-000000',
      licence: '0000/0000',
      phone: '+44 7700 900123',
      emergencyPhone: '+44 7700 900456',
      insurer: 'Sample Guarantee Fund',
      insurerContact: 'Via Esempio 2, Sample Town\nclaims@example.com\n+44 7700 900789',
      contractNotes:
        'We are responsible for every travel service in this contract, and will help you if you are in difficulty. Tell your guide, or call the emergency phone, as soon as something is not as agreed. You may hand your booking to someone else up to seven days before the tour.',
      isSample: true,
    },
    reviews: {
      url: 'https://example.com/reviews/concrete-trails',
      rating: 'Excellent',
      count: 25,
      rank: 125,
      rankOutOf: 1241,
      isSample: true,
    },
    words: {
      tour: 'photography tour',
      wallet: 'Architecture Photography Tour Booking',
      goldenHours: true,
    },
  },
  brand: { logo: 'sample' },
  'booking-mail': {
    confirmSubscription: {
      body: 'One more step, and we will write to you about new tours and our travel guide.',
    },
  },
}

const PAGES = ['home', 'about', 'contact-page', 'tours-page']

/** A global's first version is written within moments of the global. */
const CREATION_MS = 1000

/**
 * Notes in the seed's ledger what each global was given, so that a sample's words can be told from
 * the owner's. A page whose first version is no longer kept counts as the owner's throughout.
 */
export async function up({ payload, req }: MigrateUpArgs) {
  const session = await sessionOf(req)
  const db = payload.db.connection
  if (!(await db.collection('users').findOne({}, { session }))) return
  const ledger = db.collection<{ _id: string; values?: object }>('seed-ledger')
  const stored = (globalType: string) =>
    db.collection('globals').findOne({ globalType }, { session })
  const note = (slug: string, values: object, upsert: boolean) =>
    ledger.updateOne({ _id: `globals:${slug}` }, { $set: { values } }, { session, upsert })

  for (const [slug, values] of Object.entries(WITHOUT_VERSIONS)) await note(slug, values, true)
  await note('header', { button: (await stored('header'))?.button }, true)
  for (const slug of PAGES) {
    const page = await stored(slug)
    if (!page) continue
    const isFirst = { $lte: new Date(page.createdAt.getTime() + CREATION_MS) }
    const first = await db
      .collection(`_${slug}_versions`)
      .findOne({ 'version.updatedAt': isFirst }, { session, sort: { _id: 1 } })
    const values = page.updatedAt <= isFirst.$lte ? page : first?.version
    if (values) await note(slug, values, false)
  }
}
