import type { PayloadRequest, Where } from 'payload'
import {
  announcementsLeftBy,
  idsOf,
  type Person,
  type PersonTraces,
} from '@/features/platform/addresses/find-person'
import { wholeRecords } from '@/lib/cms/personal-data'
import { deleteMessages } from './store'

/** Mail to the person, and mail to staff about them. Mail to a staff member about others is not theirs. */
const mailOf = ({ addresses, records, shared, mailOfDeleted }: Person): Where => ({
  or: [
    { about: { in: addresses } },
    { to: { in: addresses }, about: { exists: false }, kind: { not_equals: 'account' } },
    { cause: { in: idsOf(records.filter(({ formerAddresses }) => formerAddresses.length)) } },
    ...announcementsLeftBy(shared),
    { id: { in: mailOfDeleted } },
  ],
})

const findMail = (req: PayloadRequest, person: Person) =>
  wholeRecords(req, 'messages', mailOf(person))

export const mailCopies: PersonTraces = {
  label: 'Mail',
  collection: 'messages',
  // What someone else wrote under this address by mistake is not handed over.
  find: async (req, person) =>
    (await findMail(req, person)).filter(
      ({ cause }) => !idsOf(person.others).includes(cause ?? ''),
    ),
  erase: async (req, person) => {
    await deleteMessages(req, idsOf(await findMail(req, person)))
    return []
  },
}
