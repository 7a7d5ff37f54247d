import type { PayloadRequest } from 'payload'
import {
  idsOf,
  recordsEverAt,
  type Person,
  type PersonTraces,
} from '@/features/platform/addresses/find-person'
import { wholeRecords } from '@/lib/cms/personal-data'
import { findConsent } from './advertising-consent'
import { deleteConsents } from './store'

/** A consent is stored together with the record of its form, so it belongs to the nearest in time. */
async function givenWith(req: PayloadRequest, { record, former }: Person['shared'][number]) {
  const consent = await findConsent(req, former.email)
  if (!consent || !(former.isCorrection || consent.status === 'pending')) return undefined
  const at = Math.max(Date.parse(consent.givenAt), Date.parse(consent.createdAt))
  const gap = ({ createdAt }: { createdAt: Date }) => Math.abs(createdAt.getTime() - at)
  const isNearest = (await recordsEverAt(req, former.email)).every(
    (other) => gap(other) >= gap(record),
  )
  return isNearest && at <= Date.parse(former.until) ? consent : undefined
}

async function find(req: PayloadRequest, { addresses, shared }: Person) {
  const consents = []
  for (const email of addresses) consents.push(await findConsent(req, email))
  for (const each of shared) consents.push(await givenWith(req, each))
  return consents.filter((consent) => consent !== undefined)
}

export const consentRecords: PersonTraces = {
  label: 'Advertising consent',
  collection: 'consents',
  find: async (req, person) =>
    wholeRecords(req, 'consents', { id: { in: idsOf(await find(req, person)) } }),
  erase: async (req, person) => {
    await deleteConsents(req, idsOf(await find(req, person)))
    return []
  },
}
