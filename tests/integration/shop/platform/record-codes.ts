import { Types } from 'mongoose'
import { expect, onTestFinished, test } from 'vitest'
import { erasePerson } from '@/features/office/privacy/person'
import { deleteNotes, notesIn } from '@/features/platform/backup/replaced-data'
import { clearSecondFactor } from '@/features/platform/users/second-factor'
import { eraseBooking } from '@/features/sales/bookings/erase-booking'
import { databaseOf, modelOf } from '@/lib/db/model'
import { up as addRecordCodes } from '@/migrations/2026-12-30-record-codes'
import { unique, uniqueEmail } from '../../../support/api'
import { asStaff, newDeparture, newRequest, records, shop, traveller } from '../../../support/shop'

/**
 * Stores the records where Payload keeps the collection, runs the migration twice, and reads them
 * back. So it fails if the migration has a collection's name wrong.
 */
async function migrated(slug, stored: object[], uniqueField?: string) {
  const { collection } = modelOf(shop.payload, slug)
  const { insertedIds } = await collection.insertMany(
    stored.map((record) => ({ ...record, ...(uniqueField && { [uniqueField]: unique() }) })),
  )
  const these = { _id: { $in: Object.values(insertedIds) } }
  onTestFinished(async () => void (await collection.deleteMany(these)))
  for (let run = 0; run < 2; run++) await addRecordCodes({ payload: shop.payload } as never)
  return collection.find(these).sort({ _id: 1 }).toArray()
}

const valuesOf = (found, field: string) => found.map((record) => record[field])

export function recordCodes() {
  test('the migration marks the audit entries that a restore looks for', async () => {
    const entries = await migrated('audit-log', [
      { action: 'delete', summary: 'User' },
      { action: 'delete', summary: 'Subscriber' },
      { action: 'account', summary: 'nino@example.org: second factor cleared' },
      { action: 'erase', summary: 'The same person, under another address' },
      { action: 'account', summary: 'nino@example.org: second factor set up' },
      { action: 'erase', summary: 'All data about one person' },
    ])
    expect(valuesOf(entries, 'code')).toEqual([
      'users-deleted',
      'subscribers-deleted',
      'second-factor-cleared',
      'further-address-erased',
      undefined,
      undefined,
    ])
  })

  test('the migration marks erased bookings, and no others', async () => {
    const stored = [{ name: 'Erased' }, { name: 'Erased', email: uniqueEmail() }, { name: 'Ion' }]
    const bookings = await migrated('bookings', stored, 'reference')
    expect(valuesOf(bookings, 'isErased')).toEqual([true, undefined, undefined])
  })

  test('the migration marks the copies that an unconfirmed restore has kept', async () => {
    const db = databaseOf(shop.payload)
    onTestFinished(() => deleteNotes(db))
    await notesIn(db).insertMany([
      { _id: 'a', from: 'audit-logs', record: { action: 'delete', summary: 'User' } },
      { _id: 'b', from: 'bookings', record: { name: 'Erased' } },
    ])
    await addRecordCodes({ payload: shop.payload } as never)
    expect(await notesIn(db).find().sort({ _id: 1 }).toArray()).toMatchObject([
      { record: { code: 'users-deleted' } },
      { record: { isErased: true } },
    ])
  })

  test('the migration finds PayPal’s code for why a payment is pending', async () => {
    const reasons = [
      'Accept it in your PayPal account.',
      'PayPal’s reason is “OTHER”. Look at the payment in your PayPal account.',
      null,
    ]
    const stored = reasons.map((pendingReason) => ({
      pendingReason,
      booking: new Types.ObjectId(),
    }))
    const attempts = await migrated('payment-attempts', stored, 'providerId')
    expect(valuesOf(attempts, 'pendingCode')).toEqual([
      'INTERNATIONAL_WITHDRAWAL',
      'OTHER',
      undefined,
    ])
  })

  test('the migration marks the lists that a network will not shrink', async () => {
    const detail =
      'The network will not shrink this list, so it still holds people who no longer meet the criteria. All of them have advertising consent.'
    const lists = await migrated('audience-uploads', [{ detail }, { detail: 'Other' }], 'accountId')
    expect(valuesOf(lists, 'cannotShrink')).toEqual([true, undefined])
    expect(valuesOf(lists, 'detail')).toEqual([null, 'Other'])
  })

  test('a cleared second factor and a deleted account are noted with their codes', async () => {
    const data = { email: uniqueEmail(), password: unique('password'), role: 'staff' }
    const account = await shop.payload.create({ collection: 'users', data })
    await modelOf(shop.payload, 'users').updateOne({ _id: account.id }, { 'secondFactor.key': 'a' })
    await clearSecondFactor(await newRequest(), account)
    await shop.payload.delete({ collection: 'users', id: account.id })
    const entries = await records('audit-log', { record: account.id })
    expect(valuesOf(entries, 'code').slice(-2)).toEqual(['second-factor-cleared', 'users-deleted'])
  })

  test('the erasure of a person’s former address is noted with its code', async () => {
    const data = { name: 'Ion', email: uniqueEmail() }
    const { id } = await shop.payload.create({ collection: 'inquiries', data })
    const email = uniqueEmail()
    await asStaff('PATCH', `/inquiries/${id}`, { email })
    const noted = async () =>
      (await records('audit-log', { code: 'further-address-erased' })).length
    const before = await noted()
    await erasePerson(await newRequest(), { email })
    expect(await noted()).toBe(before + 1)
  })

  test('an erased booking is marked', async () => {
    const guest = traveller(await newDeparture())
    await guest.hold()
    await eraseBooking(await newRequest(), guest.id)
    expect((await guest.booking()).isErased).toBe(true)
  })
}
