import type { PayloadRequest, Where } from 'payload'
import { idsOf, type Person, type PersonTraces } from '@/features/platform/addresses/find-person'
import { modelOf } from '@/lib/db/model'
import { sessionOf } from '@/lib/db/transaction'

/** Mail to the person, and mail to staff about them. Mail to a staff member about others is not theirs. */
const mailOf = ({ addresses, records, shared }: Person): Where => ({
  or: [
    { about: { in: addresses } },
    { to: { in: addresses }, about: { exists: false }, kind: { not_equals: 'account' } },
    { cause: { in: idsOf(records.filter(({ formerAddresses }) => formerAddresses.length)) } },
    ...shared
      .filter(({ record, former }) => record.slug === 'subscribers' && former.isCorrection)
      .map(({ record, former }) => ({
        to: { equals: former.email },
        kind: { equals: 'announcement' },
        createdAt: { greater_than_equal: record.createdAt, less_than_equal: former.until },
      })),
  ],
})

const findMail = async (req: PayloadRequest, person: Person) =>
  (
    await req.payload.find({
      collection: 'messages',
      where: mailOf(person),
      depth: 0,
      pagination: false,
      req,
    })
  ).docs

export const mailCopies: PersonTraces = {
  label: 'Mail',
  // What someone else wrote under this address by mistake is not handed over.
  find: async (req, person) =>
    (await findMail(req, person)).filter(
      ({ cause }) => !idsOf(person.others).includes(cause ?? ''),
    ),
  erase: async (req, person) => {
    await modelOf(req.payload, 'messages').deleteMany(
      { _id: { $in: idsOf(await findMail(req, person)) } },
      { session: await sessionOf(req) },
    )
    return []
  },
}
