import type { PayloadRequest, Where } from 'payload'
import {
  announcementsToFormerAddresses,
  idsOf,
  type Person,
  type PersonalDataByPerson,
} from '@/features/platform/addresses/find-person'
import { wholeRecords } from '@/lib/cms/personal-data'
import { deleteMessages } from './store'

/** Mail to the person, and mail to staff about them. Mail to a staff member about others is not theirs. */
export const mailOf = ({ addresses, records, shared, mailOfDeleted }: Person): Where => ({
  or: [
    { about: { in: addresses } },
    { to: { in: addresses }, about: { exists: false }, kind: { not_equals: 'account' } },
    { cause: { in: idsOf(records.filter(({ formerAddresses }) => formerAddresses.length)) } },
    ...announcementsToFormerAddresses(shared),
    { id: { in: mailOfDeleted } },
  ],
})

const findMail = (req: PayloadRequest, person: Person) =>
  wholeRecords(req, 'messages', mailOf(person))

export const mailCopies: PersonalDataByPerson = {
  label: 'Mail',
  collection: 'messages',
  // The export leaves out mail about records that someone else entered under this address by
  // mistake.
  find: async (req, person) =>
    (await findMail(req, person)).filter(
      ({ cause }) => !idsOf(person.others).includes(cause ?? ''),
    ),
  erase: async (req, person) => {
    await deleteMessages(req, idsOf(await findMail(req, person)))
    return []
  },
}
