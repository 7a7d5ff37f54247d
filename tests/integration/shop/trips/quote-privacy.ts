import { expect, test } from 'vitest'
import { listOffers } from '@/features/catalog/departures/queries'
import { deleteExpired } from '@/features/office/retention/delete-expired'
import { DEFAULT_MONTHS } from '@/features/office/retention/rules'
import { removeRecords } from '@/features/office/trial/remove-records'
import { eraseLeftTrips } from '@/features/trips/quotes/erase-trip'
import { modelOf } from '@/lib/db/model'
import { unique, uniqueEmail } from '../../../support/api'
import { ask, collectionsHolding } from '../../../support/people'
import { ok, sentQuote, statusOf } from '../../../support/quotes'
import {
  asOwner,
  asStaff,
  call,
  DAY,
  dayIn,
  passTime,
  records,
  runJobs,
  shop,
  traveller,
} from '../../../support/shop'

async function begunTrip() {
  const title = unique('Trip')
  const quote = await sentQuote({ title })
  const { departureId } = await ok(quote.post('accept'))
  const [{ id: tour }] = await records('tours', { title })
  return { title, quote, departureId, tour }
}

async function editorCalls() {
  const data = { email: uniqueEmail(), password: unique('password') }
  await shop.payload.create({ collection: 'users', data: { ...data, role: 'editor' } })
  const { token } = await shop.payload.login({ collection: 'users', data })
  return (method: string, path: string, body?: object) =>
    call(method, path, body, { Authorization: `JWT ${token}` })
}

export function quotePrivacy() {
  test('no visitor or editor sees the trip, and nobody else can book it', async () => {
    const { title, departureId, tour } = await begunTrip()
    const asEditor = await editorCalls()
    for (const path of [
      '/tours',
      '/tours?draft=true',
      `/tours/${tour}?draft=true`,
      '/tours/versions',
      '/availability',
      '/quotes',
    ])
      for (const caller of [call, asEditor])
        expect((await caller('GET', path)).text).not.toContain(title)
    expect((await asEditor('GET', '/tours/versions')).text).toContain('Test tour')
    expect((await asEditor('PATCH', `/tours/${tour}?draft=true`, { title: 'Mine' })).status).toBe(
      403,
    )
    expect(await listOffers(shop.payload, { id: { equals: departureId } })).toEqual([])
    await ok(asStaff('PATCH', `/departures/${departureId}`, { capacity: 9 }))
    expect((await traveller(departureId).hold()).json.message).toBe(
      'This departure does not exist.',
    )
    const party = { departureId, name: 'Eve', email: uniqueEmail(), groupSize: 8 }
    expect((await call('POST', '/waiting-list', party)).json.message).toBe(
      'This departure does not exist.',
    )
  })

  test('staff can edit the trip, but not publish it', async () => {
    const { tour } = await begunTrip()
    await ok(
      asStaff('PATCH', `/tours/${tour}?draft=true`, { places: 'Imereti', isPrivateTrip: false }),
    )
    expect((await asOwner('PATCH', `/tours/${tour}`, { _status: 'published' })).status).toBe(409)
  })

  test('a token that was cut short or is for something else opens nothing', async () => {
    const quote = await sentQuote()
    const hold = await ok(quote.post('accept'))
    for (const token of [quote.token.slice(0, -4), hold.confirmationPath.split('=')[1], ''])
      expect(
        (await call('POST', `/my-quote/changes?token=${token}`, { message: 'Hi' })).status,
      ).toBe(404)
  })

  test('a quote is exported, and erased with its unpaid booking', async () => {
    const [note, label, message] = [unique('note'), unique('label'), unique('knee')]
    const quote = await sentQuote({ note, lines: [{ label, amountCents: 100 }] })
    await ok(quote.post('changes', { message }))
    await ok(quote.post('accept'))
    const { email } = quote.inquiry
    expect(await collectionsHolding(message)).toEqual([])
    expect((await ok(asOwner('POST', '/personal-data/export', { email }))).quotes).toMatchObject([
      { proposal: { note }, changeRequests: [{ message }] },
    ])
    await ok(asOwner('POST', '/personal-data/erase', { email }))
    for (const text of [email, note, label]) expect(await collectionsHolding(text)).toEqual([])
    expect((await quote.post('accept')).status).toBe(404)
  })

  test('an erasure after the trip takes its client’s name out of all that the quote made', async () => {
    const name = unique('Smiths')
    const quote = await sentQuote({ title: `Tbilisi for the ${name}`, days: [{ title: name }] })
    await quote.pay()
    const guest = await quote.guest()
    const { departure } = await quote.stored()
    const [{ tour }] = await records('departures', { id: departure })
    await ok(asStaff('PATCH', `/tours/${tour}?draft=true`, { places: `The ${name}’ village` }))
    const changes = { endDate: dayIn(104), meetingPoint: `The ${name}’ hotel` }
    await ok(asStaff('PATCH', `/departures/${departure}`, changes))
    const message = { subject: `Dear ${name}`, body: 'See you soon.', key: unique() }
    await ok(asStaff('POST', `/departures/${departure}/message`, message))
    await runJobs()
    const { email } = quote.inquiry
    expect((await ask('export', email)).privateTrips).toMatchObject([
      { places: `The ${name}’ village` },
    ])

    expect((await ask('erase', email)).waiting).toHaveLength(1)
    expect((await records('departures', { id: departure }))[0].name).toContain(name)

    passTime(110 * DAY)
    expect((await ask('erase', email)).waiting).toEqual([])
    expect(await collectionsHolding(name)).toEqual([])
    expect((await records('departures', { id: departure }))[0].name).toMatch(
      /^Erased private trip, /,
    )
    expect((await guest.booking()).paidCents).toBe(102_000)
  })

  test('a private trip keeps its text while another booking is on it', async () => {
    const { title, quote, departureId } = await begunTrip()
    await ok(asStaff('PATCH', `/departures/${departureId}`, { capacity: 9 }))
    const friend = { departureId, name: 'Mary', email: uniqueEmail(), groupSize: 1, key: unique() }
    await ok(asStaff('POST', '/bookings/enter', friend))
    await ask('erase', quote.inquiry.email)
    await eraseLeftTrips(shop.payload)
    expect(await records('tours', { title })).toHaveLength(1)
  })

  test('a job erases the trip once its quote and its booking have been deleted', async () => {
    const { title, quote } = await begunTrip()
    const { booking } = await quote.stored()
    await ok(asStaff('DELETE', `/inquiries/${quote.inquiry.id}`))
    await eraseLeftTrips(shop.payload)
    expect(await records('tours', { title })).toHaveLength(1)
    await modelOf(shop.payload, 'bookings').deleteOne({ _id: booking })
    await eraseLeftTrips(shop.payload)
    expect((await collectionsHolding(title)).filter((name) => name !== 'messages')).toEqual([])
  })

  test('deleting an inquiry deletes its quotes, unless one is being paid', async () => {
    const [begun, paying] = [await sentQuote(), await sentQuote()]
    const { bookingId } = await ok(begun.post('accept'))
    await ok(paying.post('pay/transfer'))
    await ok(asStaff('DELETE', `/inquiries/${begun.inquiry.id}`))
    expect([await begun.stored(), await statusOf('bookings', bookingId)]).toEqual([
      undefined,
      'cancelled',
    ])
    expect((await asStaff('DELETE', `/inquiries/${paying.inquiry.id}`)).status).toBe(409)
  })

  test('retention deletes a quote with its inquiry, but not while it is recent', async () => {
    const [old, open] = [await sentQuote(), await sentQuote()]
    const longAgo = new Date('2019-05-10')
    const [inquiries, quotes] = [
      modelOf(shop.payload, 'inquiries'),
      modelOf(shop.payload, 'quotes'),
    ]
    await inquiries.collection.updateMany(
      { email: { $in: [old.inquiry.email, open.inquiry.email] } },
      { $set: { updatedAt: longAgo } },
    )
    await quotes.updateOne({ _id: old.id }, { expiresAt: longAgo })
    const preview = await ok(asOwner('POST', '/retention/preview', { months: DEFAULT_MONTHS }))
    await ok(asOwner('POST', '/retention', preview))
    await deleteExpired(shop.payload)
    expect([await old.stored(), await statusOf('quotes', open.id)]).toEqual([undefined, 'sent'])
  })

  test('removing a trial removes its quotes and their trips', async () => {
    const { title, quote } = await begunTrip()
    await quote.pay()
    await removeRecords(shop.payload, ['simulated', 'sandbox'])
    expect(await collectionsHolding(title)).toEqual([])
    expect(await records('tours', { id: shop.tour })).toHaveLength(1)
  })
}
