import { Types } from 'mongoose'
import type { Field } from 'payload'
import { expect, onTestFinished, test, vi } from 'vitest'
import { anonymiseOldBookings, eraseTravelDetails } from '@/features/sales/bookings/retention'
import { up as sealSpecialRequests } from '@/migrations/2026-12-30-special-requests'
import { clearWhatWasSealed } from '../../../../scripts/backup/without-secret'
import { unique } from '../../../support/api'
import { ask, collectionsHolding } from '../../../support/people'
import {
  asOwner,
  DAY,
  newDeparture,
  openShop,
  passTime,
  shop,
  traveller,
  undeclaredCollections,
} from '../../../support/shop'

// Bookings gain four fields, at the top and in each traveller's row. Nothing else is changed.
vi.mock('../../../../collections/bookings', async (original) => {
  const { Bookings } = await original()
  const { notPersonal, personal, sensitive } = await import('@/lib/cms/privacy')
  const added = (): Field[] => [
    personal({ name: 'nickname', type: 'text' }),
    sensitive({ name: 'medication', type: 'text' }),
    notPersonal({ name: 'busSeat', type: 'text' }),
    { name: 'undeclared', type: 'text' },
  ]
  const fields = Bookings.fields.map((field) =>
    field.type === 'array' && field.name === 'travellers'
      ? { ...field, fields: [...field.fields, ...added()] }
      : field,
  )
  return { Bookings: { ...Bookings, fields: [...fields, ...added()] } }
})

openShop()

const raw = (name: string) => shop.payload.db.connection.collection(name)
const byId = (id: string) => ({ _id: new Types.ObjectId(id) })
const stored = (id: string) => raw('bookings').findOne(byId(id))

const newValues = () => ({
  nickname: unique('nickname'),
  medication: unique('medication'),
  busSeat: unique('seat'),
  undeclared: unique('undeclared'),
})

/** The tour's last day is 205 days away. */
async function booked(details = {}) {
  const guest = await traveller(await newDeparture(), { groupSize: 2, ...details }).book()
  const top = newValues()
  const rows = [newValues(), newValues()]
  const saved = await asOwner('PATCH', `/bookings/${guest.id}`, { ...top, travellers: rows })
  expect(saved.status).toBe(200)
  return { guest, top, rows, all: [top, ...rows] }
}

const withoutMedication = ({ medication: _, ...rest }) => rest

async function expectErased({ guest, top, all }: Awaited<ReturnType<typeof booked>>) {
  for (const { nickname, undeclared } of all)
    for (const value of [nickname, undeclared]) expect(await collectionsHolding(value)).toEqual([])
  const booking = await stored(guest.id)
  expect(booking).toMatchObject({ name: 'Erased', busSeat: top.busSeat, paidCents: 60_000 })
  for (const name of ['medication', 'travellers', 'phone']) expect(booking).not.toHaveProperty(name)
}

test('new fields are exported, and the sensitive ones are stored sealed', async () => {
  const { guest, top, rows, all } = await booked()
  expect((await ask('export', guest.email)).bookings).toMatchObject([{ ...top, travellers: rows }])
  for (const { nickname, medication } of all) {
    expect(await collectionsHolding(nickname)).toEqual(['bookings'])
    expect(await collectionsHolding(medication)).toEqual([])
  }
})

test('new sensitive fields go 30 days after the tour, and the others stay', async () => {
  const { guest, top, rows } = await booked()
  passTime(234 * DAY)
  await eraseTravelDetails(shop.payload)
  expect(await guest.booking()).toMatchObject({ ...top, travellers: rows })

  passTime(DAY)
  await eraseTravelDetails(shop.payload)
  const booking = await stored(guest.id)
  expect(JSON.stringify(booking)).not.toContain('medication')
  expect(booking).toMatchObject({
    ...withoutMedication(top),
    travellers: rows.map(withoutMedication),
  })
})

test('an erasure takes all but what is declared not personal', async () => {
  const booking = await booked()
  passTime(207 * DAY)
  expect((await ask('erase', booking.guest.email)).waiting).toEqual([])
  await expectErased(booking)
})

test('so does the end of the seven years, also for a booking without an address', async () => {
  const booking = await booked()
  await raw('bookings').updateOne(byId(booking.guest.id), { $unset: { email: 1 } })
  passTime(8 * 365 * DAY)
  await anonymiseOldBookings(shop.payload)
  await expectErased(booking)
})

test('a booking’s refunds, payment attempts and hidden fields are exported and erased', async () => {
  const { guest } = await booked()
  const declineReason = unique('Insufficient funds')
  const ofBooking = { booking: new Types.ObjectId(guest.id) }
  await raw('payment-attempts').updateMany(ofBooking, { $set: { declineReason } })
  await guest.refund(1000)
  expect((await ask('export', guest.email)).bookings).toMatchObject([
    {
      visitor: (await stored(guest.id)).visitor,
      refunds: [{ reason: 'Goodwill' }],
      'payment-attempts': [{ declineReason }],
    },
  ])

  passTime(8 * 365 * DAY)
  await anonymiseOldBookings(shop.payload)
  expect(await collectionsHolding(declineReason)).toEqual([])
  expect(await guest.refunds()).toMatchObject([{ reason: 'Erased', amountCents: 1000 }])
})

test('special requests are sealed, older ones by the migration, and outlast the tour', async () => {
  const specialRequests = unique('No nuts')
  const { guest } = await booked({ specialRequests })
  expect(await collectionsHolding(specialRequests)).toEqual([])

  const erased = (await booked()).guest
  const declineReason = unique('Stolen card')
  await raw('bookings').updateOne(byId(guest.id), { $set: { specialRequests } })
  await raw('bookings').updateOne(byId(erased.id), { $set: { name: 'Erased', email: null } })
  await raw('payment-attempts').updateMany({}, { $set: { declineReason } })
  for (let run = 0; run < 2; run++) await sealSpecialRequests({ payload: shop.payload } as never)
  expect(await collectionsHolding(specialRequests)).toEqual([])
  const declined = (await raw('payment-attempts').distinct('booking', { declineReason })).map(
    String,
  )
  expect(declined).toContain(guest.id)
  expect(declined).not.toContain(erased.id)

  passTime(300 * DAY)
  await eraseTravelDetails(shop.payload)
  expect(await guest.booking()).toMatchObject({ specialRequests })
})

test('a restore without the secret clears new sensitive fields too', async () => {
  const { guest, top } = await booked()
  const said = await clearWhatWasSealed(shop.payload.db.connection.getClient().db())
  expect(said[0]).toContain('travel details of')
  expect(await collectionsHolding('sealed:')).toEqual([])
  expect(await stored(guest.id)).toMatchObject(withoutMedication(top))
})

test('a collection outside Payload is named until it says what it holds', async () => {
  await raw('wish-lists').insertOne({ email: 'nino@example.org' })
  onTestFinished(async () => void (await raw('wish-lists').drop()))
  expect(await undeclaredCollections()).toEqual(['wish-lists'])
})
