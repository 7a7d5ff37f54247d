import { Types } from 'mongoose'
import { expect, test } from 'vitest'
import { conversionsWhere } from '@/features/marketing/campaigns/conversions'
import { today } from '@/features/office/today/queries'
import { anonymiseOldBookings } from '@/features/sales/bookings/retention'
import { checkoutOutcome } from '@/features/sales/checkout/outcome'
import { modelOf } from '@/lib/db/model'
import type { AdNetwork } from '@/providers/ads'
import { unique, uniqueEmail } from '../../../support/api'
import { done, enteredBooking, ledgerRows } from '../../../support/desk'
import { auditOf, booked, goTo, passport } from '../../../support/journey'
import { ask, collectionsHolding, reader } from '../../../support/people'
import {
  asOwner,
  availability,
  call,
  newDeparture,
  newRequest,
  records,
  runJobs,
  shop,
  STAFF_INBOX,
  tokenIn,
  traveller,
} from '../../../support/shop'

const someone = () => ({ name: unique('Ana'), email: uniqueEmail() })

const mailTo = (to: string) => records('messages', { to })

const opens = async (mail) =>
  (await call('GET', `/my-booking/statement?token=${tokenIn(mail)}`)).status === 200

const paymentsOn = ({ rows }) =>
  rows.map(([label]) => label).filter((label) => label.startsWith('Payment'))

/** A party of two with a single room, whose booker has filled in their details and asked to cancel. */
async function party() {
  const name = unique('Nino')
  const details = { name, groupSize: 2, singleRooms: 1, specialRequests: 'No walnuts' }
  const guest = await booked(details, { singleSupplementCents: 20_000 })
  const [own, other] = (await guest.booking()).travellers.map(({ id }) => id)
  await guest.byLink('POST', 'traveller', { ...passport, name, travellerId: own })
  await guest.byLink('POST', 'cancel', { message: 'I am ill' })
  expect((await guest.booking()).cancellationRequest.at).toBeTruthy()
  const [firstMail] = await guest.mails('booking-confirmation')
  return Object.assign(guest, { name, own, other, firstMail })
}

async function handedOver() {
  const guest = await party()
  const note = unique('From her aunt')
  await done(guest, 'transfer', { amountCents: 10_000, note })
  const next = someone()
  await done(guest, 'hand-over', next)
  await done(guest, 'transfer', { amountCents: 5000, note: `From ${next.name}` })
  return { guest, next, note }
}

export function handingOver() {
  test('a booking passes on with its money, and with nothing else of the old holder', async () => {
    const guest = await party()
    const _id = new Types.ObjectId(guest.id)
    const stored = modelOf(shop.payload, 'bookings').collection
    const origin = { source: 'Google', clickIds: { gclid: 'click' } }
    await stored.updateOne({ _id }, { $set: { origin, country: 'Georgia' } })
    const next = someone()
    const before = await guest.booking()
    const { preview } = await done(guest, 'hand-over', { ...next, preview: true })
    expect(await guest.booking()).toEqual(before)
    const { revision, shown } = preview
    const outcome = await done(guest, 'hand-over', { ...next, revision, shown })

    const booking = await guest.booking()
    const { priceCents, paidCents, dueCents } = before
    expect(booking).toMatchObject({
      ...next,
      priceCents,
      paidCents,
      dueCents,
      groupSize: 2,
      singleRooms: 1,
    })
    expect((await availability(guest.departure)).seatsLeft).toBe(6)
    const { formerHolders, ...rest } = await stored.findOne({ _id })
    expect(JSON.stringify(rest)).not.toMatch(
      new RegExp(`${guest.name}|${guest.email}|Georgia|click|555|I am ill`),
    )
    expect([booking.specialRequests, rest.checkoutKey, booking.cancellationRequest?.at]).toEqual([
      undefined,
      undefined,
      undefined,
    ])
    expect(booking.travellers.map(({ id }) => id)).not.toContain(guest.own)
    expect(booking.travellers.map(({ diet }) => diet)).toEqual([undefined, undefined])
    expect(await auditOf(guest.id)).toContainEqual(['hand-over', STAFF_INBOX])

    const [welcome] = await mailTo(next.email)
    expect([await opens(guest.firstMail), await opens(welcome)]).toEqual([false, true])
    expect(welcome.text).not.toContain(guest.email)
    const toOld = await mailTo(guest.email)
    const farewell = toOld.pop()
    expect(farewell.text).toContain('now belongs to someone else')
    expect(farewell.text).not.toMatch(new RegExp(`token|${next.name}`))
    expect(new Set(toOld.map(({ status }) => status))).toEqual(new Set(['cancelled']))
    expect(paymentsOn(outcome)).toEqual([expect.stringContaining(`(from ${guest.name})`)])
  })

  test('each payment stays under its payer’s name, and so does its refund', async () => {
    const { guest, next } = await handedOver()
    await done(guest, 'refund', { amountCents: 1000, reason: 'Goodwill' })
    await runJobs()
    expect((await ledgerRows(guest)).map((row) => [row.Amount, row['Booked by']])).toEqual([
      ['600', guest.name],
      ['100', guest.name],
      ['50', next.name],
      ['-10', guest.name],
    ])
    expect((await mailTo(guest.email)).at(-1).text).toContain('refunding €10')
    expect((await mailTo(next.email)).at(-1).text).toContain('person who paid it')
  })

  test('neither holder’s export has the other’s details', async () => {
    const { guest, next, note } = await handedOver()
    const old = await ask('export', guest.email)
    expect(old.bookings).toEqual([])
    expect(old.bookingsHandedOver[0].payments).toMatchObject([{ amountCents: 60_000 }, { note }])
    expect(JSON.stringify(old)).not.toMatch(new RegExp(`${next.name}|${next.email}`))
    const present = await ask('export', next.email)
    expect(present.bookings[0].payments).toMatchObject([{ amountCents: 5000 }])
    expect(JSON.stringify(present)).not.toMatch(new RegExp(`${guest.email}|${note}|walnuts`))
  })

  test('the old holder can be erased at once, and the new one stays', async () => {
    const { guest, next, note } = await handedOver()
    expect((await ask('erase', guest.email)).waiting).toEqual([])
    for (const words of [guest.name, guest.email, note])
      expect(await collectionsHolding(words)).toEqual([])
    expect(await opens((await mailTo(next.email))[0])).toBe(true)
    expect((await ledgerRows(guest)).map((row) => [row['Booked by'], row.Note])).toEqual([
      ['Erased', ''],
      ['Erased', ''],
      [next.name, `From ${next.name}`],
    ])
    const outcome = await done(guest, 'charge', { label: 'Visa', amountCents: 100 })
    expect(paymentsOn(outcome)[0]).toContain('(from an earlier holder)')
  })

  test('a refund that was owed before stays the old holder’s, who is erased once it is paid', async () => {
    const name = unique('Ion')
    const guest = await enteredBooking({ name })
    const { email } = await guest.booking()
    await done(guest, 'transfer', { amountCents: 50_000 })
    await done(guest, 'refund', { amountCents: 5000, reason: 'Goodwill' })
    await done(guest, 'hand-over', someone())
    const tasks = (await today(await newRequest())).lists.flatMap((list) => list.tasks)
    expect(tasks.map(({ title }) => title)).toContain(`€50 owed to ${name}`)
    expect((await ask('erase', email)).waiting).toEqual([expect.stringContaining('has a refund')])
    const [refund] = await records('refunds', { booking: guest.id })
    await asOwner('POST', `/refunds/${refund.id}/paid-by-hand`, {})
    expect((await ask('erase', email)).waiting).toEqual([])
    expect(await collectionsHolding(name)).toEqual([])
  })

  test('the reason for a correction is erased with whoever the payment was recorded for', async () => {
    const { guest, next } = await handedOver()
    const reasons = { 10_000: unique('Her aunt’s'), 5000: unique('His uncle’s') }
    for (const [cents, reason] of Object.entries(reasons)) {
      const [entry] = await records('payments', { booking: guest.id, amountCents: Number(cents) })
      await asOwner('POST', `/payments/${entry.id}/correct`, { reason })
    }
    await ask('erase', guest.email)
    expect(await collectionsHolding(reasons[10_000])).toEqual([])
    expect(await collectionsHolding(reasons[5000])).toEqual(['payments'])
    goTo(-10)
    await ask('erase', next.email)
    expect(await collectionsHolding(reasons[5000])).toEqual([])
  })

  test('the label of a charge is exported and erased with whoever held the booking then', async () => {
    const guest = await party()
    const [second, third] = [someone(), someone()]
    const visaFor = ({ name }) => `Visa for ${name}`
    const charge = (person) => done(guest, 'charge', { label: visaFor(person), amountCents: 100 })
    await charge(guest)
    for (const person of [second, third]) {
      await done(guest, 'hand-over', person)
      await charge(person)
    }
    const [exported] = (await ask('export', second.email)).bookingsHandedOver
    expect(Object.values(exported.lineNotes)).toEqual([visaFor(second)])
    await ask('erase', second.email)
    expect(await collectionsHolding(second.name)).toEqual([])
    const { lines } = (await asOwner('GET', `/bookings/${guest.id}/statement`)).json
    expect(lines.map(({ label }) => label)).toEqual(
      expect.arrayContaining([visaFor(guest), 'Charge', visaFor(third)]),
    )
    await ask('erase', guest.email)
    expect(await collectionsHolding(guest.name)).toEqual([])
  })

  test('the preview says who leaves, and that a request to cancel ends', async () => {
    const guest = await party()
    const body = { travellerId: guest.own, name: 'Dan', preview: true }
    const { preview } = await done(guest, 'hand-over', body)
    expect(Object.fromEntries(preview.before.details)).toMatchObject({
      'Who travels': `${guest.name}, Traveller 2`,
      'Request to cancel': expect.stringMatching(/^Open, with €\d+ back$/),
    })
    expect(Object.fromEntries(preview.details)).toMatchObject({
      'Who travels': 'Dan, Traveller 2',
      'Request to cancel': 'None',
    })
  })

  test('erasing the new holder leaves the old one, until the accounts are seven years old', async () => {
    const { guest, next, note } = await handedOver()
    const mails = (await mailTo(guest.email)).length
    goTo(-10)
    expect((await ask('erase', next.email)).waiting).toEqual([])
    for (const words of [next.name, next.email]) expect(await collectionsHolding(words)).toEqual([])
    expect(await mailTo(guest.email)).toHaveLength(mails)
    expect((await ledgerRows(guest))[1]).toMatchObject({ 'Booked by': guest.name, Note: note })
    goTo(-8 * 365)
    await anonymiseOldBookings(shop.payload)
    for (const words of [guest.name, guest.email, note])
      expect(await collectionsHolding(words)).toEqual([])
  })

  test('the booker hands over their own seat with its room, and keeps the booking', async () => {
    const guest = await party()
    const next = someone()
    await done(guest, 'hand-over', { ...next, travellerId: guest.own })
    const booking = await guest.booking()
    expect(booking).toMatchObject({
      name: guest.name,
      email: guest.email,
      singleRooms: 1,
      priceCents: 220_000,
    })
    expect(booking.travellers).toEqual([
      { ...next, id: expect.any(String), answers: [] },
      { id: guest.other, answers: [] },
    ])
    const manifest = await asOwner('GET', `/departures/${guest.departure}/manifest`)
    expect(manifest.text).toContain(`${booking.reference},${next.name},,`)

    expect(manifest.text).not.toContain('walnuts')

    const toBooker = (await mailTo(guest.email)).at(-1)
    expect(toBooker.text).toContain('request to cancel is withdrawn')
    expect(toBooker.text).toContain('removed your special requests')
    expect([await opens(guest.firstMail), await opens(toBooker)]).toEqual([false, true])
    const [welcome] = await mailTo(next.email)
    expect(welcome.text).not.toMatch(/token|€/)
    const stale = { ...passport, travellerId: guest.own }
    const path = `/my-booking/traveller?token=${tokenIn(toBooker)}`
    expect((await call('POST', path, stale)).status).toBe(409)
    expect((await guest.act('hand-over', { name: 'Dan', travellerId: guest.own })).status).toBe(409)
  })

  test('a seat’s traveller is told when it passes on again, and can be erased', async () => {
    const guest = await party()
    const [first, second] = [someone(), someone()]
    const seat = async () => (await guest.booking()).travellers[1].id
    await done(guest, 'hand-over', { ...first, travellerId: await seat() })
    await done(guest, 'hand-over', { ...second, travellerId: await seat() })
    expect((await mailTo(first.email)).map(({ status }) => status)).toEqual(['cancelled', 'queued'])
    expect((await ask('export', second.email)).seatsReceived).toMatchObject([second])
    expect(JSON.stringify(await ask('export', guest.email))).not.toContain(second.email)
    expect((await ask('erase', second.email)).waiting).toHaveLength(1)
    expect(await collectionsHolding(second.email)).toEqual([])
    expect((await guest.booking()).travellers).toMatchObject([
      { diet: passport.diet },
      { name: second.name },
    ])
  })

  test('the address to which Stripe sent the old holder back stops showing the booking', async () => {
    const guest = traveller(await newDeparture())
    const { id: paymentIntent, clientSecret } = (await guest.start()).json
    await shop.stripe.pay(paymentIntent)
    const query = { token: '', paymentIntent, clientSecret }
    const state = async () => (await checkoutOutcome(await newRequest(), query))?.state
    expect(await state()).toBe('confirmed')
    await done(guest, 'hand-over', someone())
    expect(await state()).toBeUndefined()
  })

  test('the new holder of an unpaid booking is told how long its seats are held', async () => {
    const next = someone()
    await done(await enteredBooking(), 'hand-over', next)
    expect((await mailTo(next.email))[0].text).toMatch(/Seats held until +\d/)
  })

  test('it works without addresses and without mail, once for a key', async () => {
    const guest = await enteredBooking()
    const body = { name: 'Dan', key: 'once', mail: false }
    await Promise.all([done(guest, 'hand-over', body), done(guest, 'hand-over', body)])
    const booking = await guest.booking()
    expect([booking.name, booking.email, booking.formerHolders.length]).toEqual([
      'Dan',
      undefined,
      1,
    ])
    expect(await mailTo(guest.email)).toEqual([])

    const { reference } = guest
    await done(guest, 'hand-over', someone())
    const erase = (holderId: string) =>
      asOwner('POST', '/personal-data/booking/erase', { reference, holderId })
    expect((await erase('holder-1')).status).toBe(409)
    await erase((await guest.booking()).formerHolders[1].id)
    expect((await guest.booking()).formerHolders.map(({ name }) => name)).toEqual([
      'Ion Popa',
      'Erased',
    ])
  })

  test('it is refused without a name, to the same address, and once cancelled', async () => {
    const guest = await booked()
    const refusal = async (body) => (await guest.act('hand-over', body)).json
    expect((await refusal({ name: ' ' })).fields).toHaveProperty('name')
    expect((await refusal({ name: 'Dan', email: guest.email })).fields).toHaveProperty('email')
    await done(guest, 'cancel')
    expect((await refusal(someone())).message).toBe('This booking is cancelled.')
  })

  test('an ad network hears a booking’s total, and nothing once it is handed over', async () => {
    const { email } = await reader()
    const guest = await enteredBooking({ email })
    await done(guest, 'transfer', { amountCents: 30_000 })
    await done(guest, 'refund', { amountCents: 5000, reason: 'Goodwill' })
    const values = async () => {
      const filter = { _id: new Types.ObjectId(guest.id) }
      const found = await conversionsWhere(
        shop.payload,
        { mode: 'simulated' } as AdNetwork,
        'booking',
        filter,
      )
      return found.conversions.map(({ valueCents }) => valueCents)
    }
    expect(await values()).toEqual([95_000])
    await done(guest, 'hand-over', { name: 'Dan', email: (await reader()).email })
    expect(await values()).toEqual([])
  })
}
