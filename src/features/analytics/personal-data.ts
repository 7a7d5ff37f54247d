import type { mongo } from 'mongoose'
import type { PayloadRequest } from 'payload'
import {
  idsOf,
  type Person,
  type PersonalDataByPerson,
} from '@/features/platform/addresses/find-person'
import { personalFields } from '@/lib/cms/declared-fields'
import { eraseFields } from '@/lib/cms/erase'
import { wholeRecords } from '@/lib/cms/personal-data'
import { modelOf } from '@/lib/db/model'
import { sessionOf } from '@/lib/db/transaction'
import { erasedId } from './record-visit'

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
    // A visit without `tiedTo` is matched by its start time, which was copied to the record's
    // origin.
    ...originsOf(person)
      .filter(({ at }) => at)
      .map((origin) => ({
        $and: [
          { createdAt: origin.at, consented: true, tiedTo: { $exists: false } },
          ...sameClick(origin),
        ],
      })),
  ])

/**
 * Removes click ids from records that remain: a booking that cannot be erased yet, or the inquiry
 * of someone who shared the browser.
 */
async function forgetClicks(req: PayloadRequest, person: Person, clicks: Clicks[]) {
  const copies = [
    { email: { $in: person.addresses } },
    ...clicks.flatMap((click) => sameClick(click, 'origin.')),
  ]
  for (const slug of ['inquiries', 'bookings'] as const) {
    const fields = personalFields(req.payload.collections[slug].config)
    await eraseFields(req, slug, {
      where: { $or: copies },
      fields: fields.filter(({ path }) => path.startsWith('origin.')),
    })
  }
}

export const visitRecords: PersonalDataByPerson = {
  label: 'Visits',
  collection: 'sessions',
  find: async (req, person) => {
    const where = { id: { in: (await visitsOf(req, person)).map(({ _id }) => String(_id)) } }
    // Someone who shared the browser may have sent a form in the same visit.
    const own = [...person.addresses, ...idsOf(person.records)]
    return (await wholeRecords(req, 'sessions', where)).map(
      ({ email, firstName, tiedTo, ...visit }) => ({
        ...visit,
        ...(own.includes(email ?? '') && { email, firstName }),
        tiedTo: tiedTo?.filter((each) => own.includes(each)),
      }),
    )
  },
  /** The visits are anonymised instead of deleted, so the totals do not change. */
  erase: async (req, person) => {
    const own = await visitsOf(req, person)
    const clicks = [...own, ...originsOf(person)]
    // Opening an ad's link again creates another visit with the same click id.
    const erased = await findVisits(req, [
      { _id: { $in: own.map(({ _id }) => _id) } },
      { email: { $in: person.addresses } },
      { tiedTo: { $in: person.addresses } },
      ...clicks.flatMap((click) => sameClick(click)),
    ])
    for (const { _id, sessionId } of erased)
      await eraseFields(req, 'sessions', {
        where: { _id },
        fields: personalFields(req.payload.collections.sessions.config),
        alsoSet: { consented: false, sessionId: erasedId(req.payload, sessionId) },
      })
    await forgetClicks(req, person, clicks)
    return []
  },
}

/**
 * The click ids copied to inquiries and bookings, for reporting conversions. `visitRecords` erases
 * them.
 */
export const adClicks: PersonalDataByPerson = {
  label: 'Ad clicks on inquiries and bookings',
  collection: 'inquiries',
  find: async (_req, person) => originsOf(person).filter((origin) => sameClick(origin).length),
  erase: async () => [],
}
