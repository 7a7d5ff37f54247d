import type { PayloadRequest } from 'payload'
import {
  idsOf,
  recordsThatHadAddress,
  type Person,
  type PersonalDataByPerson,
} from '@/features/platform/addresses/find-person'
import { wholeRecords } from '@/lib/cms/personal-data'
import { findConsent } from './advertising-consent'
import { deleteConsents } from './store'

/**
 * The consent under a former address, if it was given with this record. A form stores both
 * together, so a consent belongs to the record created closest to it in time.
 */
async function consentGivenWith(req: PayloadRequest, { record, former }: Person['shared'][number]) {
  const consent = await findConsent(req, former.email)
  if (!consent || !(former.isCorrection || consent.status === 'pending')) return undefined
  const at = Math.max(Date.parse(consent.givenAt), Date.parse(consent.createdAt))
  const gap = ({ createdAt }: { createdAt: Date }) => Math.abs(createdAt.getTime() - at)
  const isNearest = (await recordsThatHadAddress(req, former.email)).every(
    (other) => gap(other) >= gap(record),
  )
  return isNearest && at <= Date.parse(former.until) ? consent : undefined
}

async function find(req: PayloadRequest, { addresses, shared }: Person) {
  const consents = []
  for (const email of addresses) consents.push(await findConsent(req, email))
  for (const each of shared) consents.push(await consentGivenWith(req, each))
  return consents.filter((consent) => consent !== undefined)
}

export const consentRecords: PersonalDataByPerson = {
  label: 'Advertising consent',
  collection: 'consents',
  find: async (req, person) =>
    wholeRecords(req, 'consents', { id: { in: idsOf(await find(req, person)) } }),
  erase: async (req, person) => {
    await deleteConsents(req, idsOf(await find(req, person)))
    return []
  },
}
