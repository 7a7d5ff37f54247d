import { Types } from 'mongoose'
import type { Where } from 'payload'
import { deleteRecords } from '@/lib/cms/erase'
import { wholeRecords } from '@/lib/cms/personal-data'
import { idsOf, type Person, type PersonalDataByPerson } from './find-person'

// What staff write from a person's page is stored with the `email`, and with the id of the `record`
// that gave it. So it follows a correction even if the mistyped address is someone else's.

const underTheirAddresses = ({ addresses, shared }: Person): Where => ({
  or: [
    { email: { in: addresses } },
    ...shared
      .filter(({ former }) => former.isCorrection)
      .map(({ record, former }) => ({
        email: { equals: former.email },
        record: { equals: record.id },
      })),
  ],
})

/** Leaves out what is about someone else, who had this address by mistake. */
export function writtenAboutWhere(person: Person): Where {
  const corrected = person.others.filter(({ formerAddresses }) =>
    formerAddresses.some((each) => each.isCorrection && person.addresses.includes(each.email)),
  )
  return { and: [underTheirAddresses(person), { record: { not_in: idsOf(corrected) } }] }
}

export const writtenAbout = (
  collection: 'message-copies' | 'person-notes',
  label: string,
): PersonalDataByPerson => ({
  label,
  collection,
  find: (req, person) => wholeRecords(req, collection, writtenAboutWhere(person)),
  erase: async (req, person) => {
    const ids = idsOf(await wholeRecords(req, collection, underTheirAddresses(person)))
    await deleteRecords(req, collection, { _id: { $in: ids.map((id) => new Types.ObjectId(id)) } })
    return []
  },
})
