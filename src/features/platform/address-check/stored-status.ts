import { setTimeout as sleep } from 'node:timers/promises'
import type { CollectionBeforeChangeHook, Field, Payload } from 'payload'
import { HOUR_MS, msAgo, now } from '@/lib/base/clock'
import { nobody } from '@/lib/cms/access'
import { keptForReports, notPersonal } from '@/lib/cms/privacy'
import { cell } from '@/lib/cms/record-page'
import { modelOf, type Filter } from '@/lib/db/model'
import { checkAddress } from './check-address'
import type { AddressStatus } from './result'

const computed = { create: nobody, update: nobody }

/** The outcome of the address check, on a record that has an `email`. Only the server writes it. */
export const addressStatusFields: Field[] = [
  keptForReports({
    name: 'verificationStatus',
    label: 'Address check',
    type: 'select',
    index: true,
    access: computed,
    options: [
      { value: 'valid', label: 'Verified' },
      { value: 'invalid', label: 'Invalid' },
      { value: 'disposable', label: 'Disposable' },
      { value: 'unknown', label: 'Unknown' },
    ],
    admin: cell('Optional'),
  }),
  notPersonal({ name: 'checkedAt', type: 'date', access: computed, admin: { hidden: true } }),
]

export const recheckChangedAddress: CollectionBeforeChangeHook = ({
  data,
  originalDoc,
  operation,
}) =>
  operation === 'update' && data.email !== undefined && data.email !== originalDoc.email
    ? { ...data, verificationStatus: null, checkedAt: null }
    : data

/** Returns the status if the check finishes within 150 ms. Otherwise a job fills it in later. */
export async function quickStatus(
  email: string,
): Promise<{ verificationStatus?: AddressStatus; checkedAt?: string }> {
  const check = await Promise.race([checkAddress(email), sleep(150, undefined)])
  return check ? { verificationStatus: check.status, checkedAt: now().toISOString() } : {}
}

export const verifiedAt = (record: {
  verificationStatus?: string | null
  checkedAt?: string | null
}) => (record.verificationStatus === 'valid' && record.checkedAt) || null

/**
 * Checks a batch of stored addresses that have no status, and retries "unknown" ones for a week.
 */
export async function checkStoredAddresses(payload: Payload) {
  const ago = (hours: number) => msAgo(hours * HOUR_MS)
  const due: Filter<'inquiries' | 'subscribers'> = {
    email: { $gt: '' },
    $or: [
      { verificationStatus: null },
      {
        verificationStatus: 'unknown',
        checkedAt: { $lt: ago(6) },
        createdAt: { $gt: ago(7 * 24) },
      },
    ],
  }
  for (const slug of ['inquiries', 'subscribers'] as const) {
    const model = modelOf(payload, slug)
    const records = await model.find(due, { email: 1 }).limit(500).lean()
    while (records.length) {
      const writes = records.splice(0, 50).map(async ({ _id, email }) => {
        const { status } = await checkAddress(String(email))
        return {
          updateOne: {
            filter: { _id, email },
            update: { $set: { verificationStatus: status, checkedAt: now() } },
          },
        }
      })
      await model.collection.bulkWrite(await Promise.all(writes))
    }
  }
}
