import { Types } from 'mongoose'
import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest'
import { seatMaps } from '@/features/catalog/seats/seat-maps'
import { unsubscribe } from '@/features/contacts/subscribers/opt-in'
import { suppressedSince } from '@/features/contacts/subscribers/suppression'
import { deleteExpired } from '@/features/office/retention/delete-expired'
import { DEFAULT_MONTHS } from '@/features/office/retention/rules'
import { now, setClock } from '@/lib/base/clock'
import { addDays } from '@/lib/base/day'
import { modelOf } from '@/lib/db/model'
import { up as migrate } from '@/migrations/2026-12-29-retention'
import { unique, uniqueEmail } from '../../../support/api'
import {
  asOwner,
  asStaff,
  call,
  DAY,
  dayIn,
  HOUR,
  newDeparture,
  newRequest,
  passTime,
  records,
  runJobs,
  shop,
  traveller,
} from '../../../support/shop'
import { report, withSettings } from '../../../support/visits'
import { askToWait } from '../../../support/waiting'

const LONG_AGO = new Date('2019-05-10T12:00Z')
const NONE = { inquiries: 0, waitingList: 0, checkouts: 0, subscribers: 0 }

const db = () => shop.payload.db.connection
const raw = (slug) => modelOf(shop.payload, slug).collection
const exists = async (slug, email: string) => (await raw(slug).countDocuments({ email })) > 0

/** The database stamps records by the real clock. */
async function age(emails: string[], at = LONG_AGO) {
  for (const slug of ['inquiries', 'waiting-list', 'bookings', 'subscribers', 'consents']) {
    const $set = { createdAt: at, updatedAt: at, ...(slug === 'consents' && { givenAt: at }) }
    await raw(slug).updateMany({ email: { $in: emails } }, { $set })
  }
}

const preview = async (months = DEFAULT_MONTHS) =>
  (await asOwner('POST', '/retention/preview', { months })).json

async function agreeAndDelete() {
  expect((await asOwner('POST', '/retention', await preview())).status).toBe(200)
  await Promise.all([deleteExpired(shop.payload), deleteExpired(shop.payload)])
}

async function inquirer(more = {}) {
  const email = uniqueEmail()
  await call('POST', '/inquiries', { name: 'Ada', email, message: 'Any seats?', ...more })
  return email
}

async function signedUp() {
  const email = uniqueEmail()
  await call('POST', '/newsletter-signup', { email, advertisingConsent: true })
  return email
}

/** On a departure that stays full. */
async function waiting(fields = {}) {
  const departureId = await newDeparture({ fullyBooked: true })
  const email = uniqueEmail()
  await asStaff('POST', '/waiting-list', { departureId, name: 'Ion', email })
  await raw('departures').updateOne({ _id: new Types.ObjectId(departureId) }, { $set: fields })
  return email
}

async function lapse(...guests) {
  passTime(HOUR)
  await runJobs()
  for (const { id } of guests)
    await modelOf(shop.payload, 'payment-attempts').updateMany(
      { booking: id },
      { nextCheckAt: null },
    )
}

/** The collections in which an address can still be found. */
async function tracesOf(email: string) {
  const found = []
  for (const collection of await db().getClient().db().collections())
    if (JSON.stringify(await collection.find().toArray()).includes(email))
      found.push(collection.collectionName)
  return found
}

export function retention() {
  async function forget() {
    for (const name of ['retention', 'past-inquiries', 'past-bookings'])
      await db().collection(name).deleteMany({})
  }

  beforeEach(async () => {
    // What earlier tests have left would be counted.
    await agreeAndDelete()
    await forget()
  })
  afterAll(forget)

  test('an upgraded site deletes nothing until the owner agrees, and then every trace', async () => {
    await migrate({ payload: shop.payload })
    const guest = traveller(await newDeparture())
    await guest.start()
    await guest.chooseTransfer()
    await lapse(guest)
    const emails = [
      await inquirer({ advertisingConsent: true }),
      await waiting({ endDate: '2019-06-01' }),
      guest.email,
      await signedUp(),
    ]
    const [party] = await records('waiting-list', { email: emails[1] })
    await age(emails)
    await deleteExpired(shop.payload)
    expect((await asOwner('GET', '/retention')).json.isInForce).toBe(false)
    expect((await preview()).counts).toEqual({
      inquiries: 1,
      waitingList: 1,
      checkouts: 1,
      subscribers: 1,
    })
    for (const email of emails) expect(await tracesOf(email)).toContain('messages')

    await agreeAndDelete()
    for (const email of emails) expect(await tracesOf(email)).toEqual([])
    expect(await records('payment-attempts', { booking: guest.id })).toEqual([])
    expect(await seatMaps(shop.payload).countDocuments({ 'queue.id': party.id })).toBe(0)
  })

  test('a new site has the default times in force', async () => {
    const connection = db().useDb(unique('new'))
    onTestFinished(async () => void (await connection.dropDatabase()))
    await migrate({ payload: { db: { connection } } })
    expect((await connection.collection('retention').findOne()).months).toEqual(DEFAULT_MONTHS)
  })

  test('what still matters stays, however old', async () => {
    const departureId = await newDeparture()
    const [partPaid, holding, confirmed] = [0, 1, 2].map(() => traveller(departureId))
    await partPaid.hold()
    await partPaid.transfer(1000)
    await confirmed.book()
    await lapse(partPaid)
    await raw('bookings').updateOne({ email: partPaid.email }, { $set: { needsAttention: false } })
    expect((await partPaid.booking()).status).toBe('expired')
    await holding.hold()

    const asker = await inquirer()
    const [{ id: inquiryId }] = await records('inquiries', { email: asker })
    await asStaff('POST', '/bookings/enter', { departureId, name: 'Ada', email: asker, inquiryId })
    const [left, reader] = [await signedUp(), await signedUp()]
    await unsubscribe(await newRequest(), left)
    await raw('subscribers').updateOne({ email: reader }, { $set: { status: 'confirmed' } })
    onTestFinished(async () => void (await raw('subscribers').deleteOne({ email: reader })))
    const kept = {
      bookings: [partPaid.email, holding.email, confirmed.email],
      inquiries: [asker],
      'waiting-list': [await waiting(), await waiting({ endDate: dayIn(-100) })],
      subscribers: [left, reader],
    }
    await age(Object.values(kept).flat())
    expect((await preview()).counts).toEqual(NONE)
    await agreeAndDelete()
    for (const [slug, emails] of Object.entries(kept))
      for (const email of emails) expect(await exists(slug, email), slug).toBe(true)
    expect(await suppressedSince(await newRequest(), left)).toBeDefined()
  })

  test('an entry that nobody confirmed goes before its tour, unless it waits for staff', async () => {
    const departure = await newDeparture({ fullyBooked: true })
    const [ignored, promised] = [uniqueEmail(), uniqueEmail()]
    await askToWait(departure, 1, { email: ignored })
    withSettings({ SMTP_URL: undefined })
    await askToWait(departure, 1, { email: promised })
    await age([ignored, promised])
    await agreeAndDelete()
    expect([await tracesOf(ignored), await exists('waiting-list', promised)]).toEqual([[], true])
  })

  test('the time counts from the last change', async () => {
    const [idle, answered] = [await inquirer(), await inquirer()]
    await age([idle, answered])
    const [{ id }] = await records('inquiries', { email: answered })
    await asStaff('PATCH', `/inquiries/${id}`, { notes: 'Rang back' })
    await agreeAndDelete()
    expect(await exists('inquiries', idle)).toBe(false)
    expect(await exists('inquiries', answered)).toBe(true)
  })

  test('a shorter time is saved only with its counts, and not over a colleague’s change', async () => {
    await agreeAndDelete()
    const { revision } = (await asOwner('GET', '/retention')).json
    const months = { ...DEFAULT_MONTHS, inquiries: 12 }
    const stale = await preview(months)
    const email = await inquirer()
    await age([email], new Date(now().getTime() - 400 * DAY))
    const save = async (body) => (await asOwner('POST', '/retention', { revision, ...body })).status

    expect(await save({ months })).toBe(400)
    expect(await save({ ...stale, months: { ...months, checkouts: 0 } })).toBe(400)
    expect(await save(stale)).toBe(409)
    await deleteExpired(shop.payload)
    expect(await exists('inquiries', email)).toBe(true)

    const shown = await preview(months)
    expect(await Promise.all([save(shown), save(shown)])).toEqual([200, 200])
    expect(await save(await preview({ ...DEFAULT_MONTHS, subscribers: 12 }))).toBe(409)
    await deleteExpired(shop.payload)
    expect(await exists('inquiries', email)).toBe(false)
  })

  test('a subscriber stays while their confirmation link works, even in February', async () => {
    const email = await signedUp()
    await age([email], new Date('2019-02-01T12:00Z'))
    const counted = async (day: string) => {
      setClock(new Date(`${day}T12:00Z`))
      return (await preview({ ...DEFAULT_MONTHS, subscribers: 1 })).counts.subscribers
    }
    expect(await counted(addDays('2019-02-01', 30))).toBe(0)
    expect(await counted(addDays('2019-02-01', 31))).toBe(1)
  })

  test('reports show the same totals afterwards, over several batches', async () => {
    const guest = traveller(await newDeparture())
    await guest.hold()
    await lapse()
    // A month in which no other test has left a record.
    const at = new Date('2018-05-10T12:00Z')
    const may = { dateFrom: '2018-05-01', dateTo: '2018-05-31' }
    await age([guest.email], at)
    const origin = { source: 'google', campaign: 'spring', clickIds: { gclid: 'click-1' } }
    await raw('bookings').updateOne({ email: guest.email }, { $set: { origin } })
    await raw('inquiries').insertMany(
      Array.from({ length: 450 }, (_, index) => ({
        ...{ name: 'Ada', createdAt: at, updatedAt: at, origin, country: 'Italy' },
        ...(index % 2 && { tour: new Types.ObjectId(shop.tour), verificationStatus: 'valid' }),
      })),
    )
    const figures = async () => [
      await report('/analytics/inquiries', may),
      await report('/analytics/funnel', may),
    ]
    const before = await figures()
    expect(before[0]).toMatchObject({ totalInquiries: 450, verifiedEmails: 225 })
    expect(before[1].bySource[0]).toMatchObject({ name: 'Google', inquiries: 450, checkouts: 1 })

    await agreeAndDelete()
    expect(await raw('inquiries').countDocuments({ createdAt: at, origin })).toBe(0)
    expect(await tracesOf('click-1')).not.toContain('past-inquiries')
    expect(await figures()).toEqual(before)
    await db().collection('inquiry-totals').deleteMany({})
    expect(await figures()).toEqual(before)
  })
}
