import { describe, expect, test } from 'vitest'
import { identify } from '@/features/office/people/identify'
import { deleteOldNotes } from '@/features/office/people/notes'
import { aboutPerson } from '@/features/office/people/queries'
import { unique, uniqueEmail } from '../../../support/api'
import { done } from '../../../support/desk'
import { booked, goTo } from '../../../support/journey'
import { ask, collectionsHolding, readdress, reader, realClock } from '../../../support/people'
import { bookedOn } from '../../../support/questions'
import { sentQuote } from '../../../support/quotes'
import { askOnDay, beginAsking, tripWith } from '../../../support/reviews'
import {
  asStaff,
  CLERK,
  DAY,
  dayIn,
  newDeparture,
  newRequest,
  openShop,
  passTime,
  records,
  shop,
  STAFF_INBOX,
  traveller,
} from '../../../support/shop'
import {
  draft,
  runMessageJob,
  subjectsMailedTo,
  subjectsOnPageOf,
  write,
} from '../../../support/staff-messages'
import { search as oneSearch } from './search'

openShop()

describe('the one search', oneSearch)

async function pageOf(id: string, changes = {}) {
  const req = await newRequest()
  req.user = { ...(await records('users', { email: CLERK }))[0], collection: 'users', ...changes }
  const identity = await identify(req, id)
  return identity && aboutPerson(req, identity)
}

async function inquiry(more = {}) {
  const data = {
    name: `Ana ${unique('Popa')}`,
    email: uniqueEmail(),
    status: 'new',
    ...more,
  } as const
  return shop.payload.create({ collection: 'inquiries', data })
}

async function addNote(id: string, more = {}) {
  const note = { text: unique('Prefers'), key: unique(), ...more }
  return { ...note, ...(await asStaff('POST', `/people/${id}/note`, note)), words: note.text }
}

const notesOn = async (id: string) => (await pageOf(id)).notes.map(({ text }) => text)

const search = async (query: string) => (await asStaff('POST', '/people/search', { query })).json

test('each of a person’s records opens the same page, through a corrected address', async () => {
  realClock()
  const name = 'Ana Popa'
  const asked = await inquiry({ name })
  const subscriber = await reader({ email: asked.email, firstName: name })
  const departure = await newDeparture()
  const guest = await traveller(departure, { name, email: asked.email }).book()
  await traveller(departure, { name }).book()
  const { words } = await addNote(asked.id)
  await readdress('bookings', guest.id)

  for (const id of [asked.id, subscriber.id, guest.id]) {
    const page = await pageOf(id)
    expect(page).toMatchObject({
      name,
      inquiries: [{ id: asked.id }],
      subscribers: [{ id: subscriber.id }],
      trips: [{ booking: { id: guest.id }, part: 'holder' }],
      payments: [{ entry: { amountCents: 30_000 } }],
      consents: [{ status: 'confirmed' }],
      notes: [{ text: words, author: CLERK }],
    })
    expect(page.mail.total).toBe((await records('messages', { to: asked.email })).length)
  }
})

test('after a hand-over each holder has their own payments, mail and notes', async () => {
  const guest = await booked()
  const { words } = await addNote(guest.id)
  const next = { name: 'Cy Doe', email: uniqueEmail() }
  await done(guest, 'note', { text: 'Before' })
  await done(guest, 'hand-over', next)
  await done(guest, 'note', { text: 'After' })
  await done(guest, 'transfer', { amountCents: 5000 })

  const [former] = (await guest.booking()).formerHolders
  expect(await pageOf(former.id)).toMatchObject({
    trips: [{ part: 'former holder' }],
    payments: [{ entry: { amountCents: 30_000 } }],
    notes: [{ text: words }],
  })
  const page = await pageOf(guest.id)
  expect(page).toMatchObject({
    name: next.name,
    payments: [{ entry: { amountCents: 5000 } }],
    notes: [],
    timelineNotes: [{ text: 'After' }],
  })
  expect(page.mail.total).toBe((await records('messages', { to: next.email })).length)

  // The old holder's page may still be open.
  const stale = { email: guest.email }
  expect((await addNote(guest.id, stale)).status).toBe(409)
  expect((await asStaff('POST', `/people/${guest.id}/message`, draft(stale))).status).toBe(409)
  const aboutBooking = draft({ booking: guest.id })
  expect((await asStaff('POST', `/people/${former.id}/message`, aboutBooking)).status).toBe(409)
  expect(await subjectsMailedTo(next)).toEqual([])
})

test('a share is on the page of whoever paid it, even after they have left the party', async () => {
  const guest = await bookedOn({}, 3)
  const [own, ana] = [await guest.seat(0), await guest.seat(1)]
  const asked = await inquiry()
  await guest.fillIn(1, { name: asked.name })
  const { travellerId } = ana
  await guest.byLink('POST', 'send-traveller-link', { travellerId, email: asked.email })
  for (const [seat, amountCents] of [
    [own, 20_000],
    [await guest.seat(1), 70_000],
  ] as const) {
    await shop.stripe.pay((await seat.ask('POST', 'pay/stripe', { amountCents })).json.id)
    await shop.stripe.releaseWebhooks()
  }
  const paidBy = async (id: string) =>
    (await pageOf(id)).payments
      .filter(({ entry }) => entry.kind === 'charge')
      .map(({ entry }) => entry.amountCents)
      .sort()
  expect([await paidBy(guest.id), await paidBy(travellerId)]).toEqual([[20_000, 90_000], [70_000]])
  await done(guest, 'cancel', { travellerId })
  expect([await paidBy(guest.id), await paidBy(asked.id)]).toEqual([[20_000, 90_000], [70_000]])
})

test('it lists their own quotes and reviews', async () => {
  const [quote] = [await sentQuote(), await sentQuote()]
  expect((await pageOf(quote.inquiry.id)).quotes).toMatchObject([{ id: quote.id, status: 'sent' }])

  await beginAsking()
  const { guests } = await tripWith(2)
  await askOnDay(3)
  for (const guest of guests) await guest.write({ text: guest.id })
  expect((await pageOf(guests[0].id)).reviews).toMatchObject([{ text: guests[0].id }])
})

test('it shows no mail about an account, and nothing to an editor', async () => {
  const { id } = await inquiry({ email: STAFF_INBOX })
  await booked()
  await asStaff('POST', '/users/forgot-password', { email: STAFF_INBOX })
  expect(await records('messages', { to: STAFF_INBOX, kind: 'account' })).toHaveLength(1)
  expect((await pageOf(id)).mail.total).toBe(0)
  await expect(pageOf(id, { role: 'editor' })).rejects.toMatchObject({ status: 403 })
})

test('someone without an address has their own record, and nobody else’s', async () => {
  const [first] = [
    await inquiry({ email: null, phone: '1' }),
    await inquiry({ email: null, phone: '2' }),
  ]
  await booked()
  expect(await pageOf(first.id)).toMatchObject({
    inquiries: [{ id: first.id }],
    trips: [],
    notes: [],
    mail: { total: 0 },
  })
  expect((await addNote(first.id)).status).toBe(409)
})

test('people are found by parts of a name or of a present or former address', async () => {
  const surname = unique('Núñez')
  const asked = await inquiry({ name: `José ${surname}` })
  await reader({ email: asked.email, firstName: `José ${surname}` })
  const one = [{ email: asked.email, roles: ['Inquirer', 'Subscriber'] }]
  expect((await search(`${surname.replace('Núñez', 'NUNEZ')}  jose`)).people).toMatchObject(one)

  const other = await inquiry()
  const corrected = await readdress('inquiries', other.id)
  expect((await search(other.email.toUpperCase())).people).toMatchObject([{ email: corrected }])

  const guest = await booked({ groupSize: 2 })
  const companion = unique('ნინო')
  await guest.fillIn(1, { name: companion })
  const [found] = (await search(companion)).people
  expect(await pageOf(found.id)).toMatchObject({ trips: [{ part: 'traveller' }], payments: [] })
  for (const signs of ['.*', '(', '\\', '[a-z]', '\u0301', '😀/-', 'ǅ'.repeat(200)])
    expect((await search(signs)).people).toEqual([])
})

test('a note is added once, sealed, exported, deleted and erased', async () => {
  const { id, email } = await inquiry()
  const note = { text: unique('Vertigo'), key: unique() }
  await Promise.all([addNote(id, note), addNote(id, note)])
  await addNote(id)
  const [newest] = (await pageOf(id)).notes
  const remove = () => asStaff('POST', `/people/notes/${newest.id}/delete`)
  const deletions = [...(await Promise.all([remove(), remove()])), await remove()]
  expect(deletions.map(({ status }) => status)).toEqual([200, 200, 200])
  expect(await notesOn(id)).toEqual([note.text])
  expect(await collectionsHolding(note.text)).toEqual([])
  await write(`/people/${id}`, { sendOn: dayIn(5) })
  expect(await ask('export', email)).toMatchObject({
    notes: [{ text: note.text }],
    messagesFromStaff: [{ status: 'scheduled' }],
  })

  await ask('erase', email)
  passTime(6 * DAY)
  await runMessageJob()
  expect(await collectionsHolding(email)).toEqual([])
  expect(await pageOf(id)).toBeUndefined()
})

test('a note follows a correction of an address that is someone else’s', async () => {
  realClock()
  const owner = await inquiry({ name: 'Bo Lind' })
  const mistyped = await inquiry({ email: owner.email })
  const { words } = await addNote(mistyped.id)
  await write(`/people/${mistyped.id}`, { sendOn: dayIn(5) })
  const email = await readdress('inquiries', mistyped.id)
  expect([await notesOn(mistyped.id), await notesOn(owner.id)]).toEqual([[words], []])

  passTime(6 * DAY)
  await runMessageJob()
  expect(await subjectsMailedTo(owner)).toEqual([])
  expect((await pageOf(mistyped.id)).unmailed).toMatchObject([
    { recipients: [{ state: 'Not sent: the address is no longer theirs' }] },
  ])
  await ask('erase', email)
  expect(await records('person-notes', { record: mistyped.id })).toEqual([])
})

test('a note is kept for two years, or for two after the person’s last tour', async () => {
  const guest = await booked()
  const { id } = await inquiry()
  for (const each of [guest.id, id]) await addNote(each)
  async function countsOn(daysBefore: number) {
    goTo(daysBefore)
    await deleteOldNotes(shop.payload)
    return [(await notesOn(id)).length, (await notesOn(guest.id)).length]
  }
  expect(await countsOn(120 - 729)).toEqual([1, 1])
  expect(await countsOn(120 - 731)).toEqual([0, 1])
  expect(await countsOn(-5 - 732)).toEqual([0, 0])
})

test('“Write to them” mails the person, about a booking or not, at their corrected address', async () => {
  realClock()
  const guest = await traveller(await newDeparture()).book()
  const plain = await write(`/people/${guest.id}`, { email: guest.email })
  const about = await write(`/people/${guest.id}`, { booking: guest.id })
  expect(await subjectsMailedTo(guest)).toEqual([plain.subject, about.subject])
  expect(await subjectsOnPageOf(guest)).toEqual([about.subject])

  const asked = await inquiry()
  const later = await write(`/people/${asked.id}`, { sendOn: dayIn(5) })
  const email = await readdress('inquiries', asked.id)
  expect((await pageOf(asked.id)).unmailed).toMatchObject([{ subject: later.subject }])
  passTime(6 * DAY)
  await runMessageJob()
  expect([await subjectsMailedTo(asked), await subjectsMailedTo({ email })]).toEqual([
    [],
    [later.subject],
  ])
})
