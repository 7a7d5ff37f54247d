import type { mongo } from 'mongoose'
import type { PayloadRequest } from 'payload'
import { idsOf, type Person, type PersonTraces } from '@/features/platform/addresses/find-person'
import { modelOf } from '@/lib/db/model'
import { sessionOf } from '@/lib/db/transaction'
import { erasedId } from './record-visit'
import { PERSONAL } from './rules'

type Clicks = { clickIds?: Record<string, string> }
type Visit = Clicks & { _id: mongo.ObjectId; sessionId: string; createdAt: Date }

const visits = (req: PayloadRequest) => modelOf(req.payload, 'sessions').collection

/** One filter for each click id, under a prefix such as `origin.`. */
const sameClick = ({ clickIds }: Clicks, prefix = '') =>
  Object.entries(clickIds ?? {})
    .filter(([, id]) => id)
    .map(([name, id]) => ({ [`${prefix}clickIds.${name}`]: id }))

const originsOf = ({ records }: Person) => records.flatMap(({ origin }) => origin ?? [])

async function findVisits(req: PayloadRequest, filters: object[]) {
  return visits(req)
    .find<Visit>({ $or: filters }, { session: await sessionOf(req) })
    .toArray()
}

const visitsOf = (req: PayloadRequest, person: Person) =>
  findVisits(req, [
    { tiedTo: { $in: idsOf(person.records) } },
    ...['email', 'tiedTo'].map((field) => ({
      $and: [{ [field]: { $in: person.addresses } }, { tiedTo: { $nin: idsOf(person.others) } }],
    })),
    // A visit without `tiedTo` is known by its start, which the record's origin has copied.
    ...originsOf(person)
      .filter(({ at }) => at)
      .map((origin) => ({
        $and: [
          { createdAt: origin.at, consented: true, tiedTo: { $exists: false } },
          ...sameClick(origin),
        ],
      })),
  ])

/** What stays on a booking that cannot be erased yet, or on the inquiry of someone who shared the browser. */
async function forgetClicks(req: PayloadRequest, person: Person, clicks: Clicks[]) {
  const copies = [
    { email: { $in: person.addresses } },
    ...clicks.flatMap((click) => sameClick(click, 'origin.')),
  ]
  const isKept = { $in: ['$$this.k', ['source', 'channel', 'campaign', 'reportedTo']] }
  const origin = {
    $arrayToObject: { $filter: { input: { $objectToArray: '$origin' }, cond: isKept } },
  }
  for (const slug of ['inquiries', 'bookings'] as const)
    await modelOf(req.payload, slug).collection.updateMany(
      { $or: copies, origin: { $type: 'object' } },
      [{ $set: { origin } }],
      { session: await sessionOf(req) },
    )
}

export const visitRecords: PersonTraces = {
  label: 'Visits',
  find: async (req, person) => {
    const where = { id: { in: (await visitsOf(req, person)).map(({ _id }) => String(_id)) } }
    const query = { collection: 'sessions', where, depth: 0, pagination: false, req } as const
    return (await req.payload.find(query)).docs.map(({ email, firstName, ...visit }) =>
      person.addresses.includes(email ?? '') ? { ...visit, email, firstName } : visit,
    )
  },
  /** Their visits become those of someone who never consented, so no total changes. */
  erase: async (req, person) => {
    const own = await visitsOf(req, person)
    const clicks = [...own, ...originsOf(person)]
    // An ad's link that is opened again makes another visit with the same click id.
    const erased = await findVisits(req, [
      { _id: { $in: own.map(({ _id }) => _id) } },
      { email: { $in: person.addresses } },
      { tiedTo: { $in: person.addresses } },
      ...clicks.flatMap((click) => sameClick(click)),
    ])
    for (const { _id, sessionId } of erased) {
      const $set = { consented: false, sessionId: erasedId(req.payload, sessionId) }
      await visits(req).updateOne({ _id }, [{ $set }, { $unset: [...PERSONAL] }], {
        session: await sessionOf(req),
      })
    }
    await forgetClicks(req, person, clicks)
    return []
  },
}

/** The copies from which conversions are reported. They outlive the visit, and are erased with it. */
export const adClicks: PersonTraces = {
  label: 'Ad clicks on inquiries and bookings',
  find: async (_req, person) => originsOf(person).filter((origin) => sameClick(origin).length),
  erase: async () => [],
}
