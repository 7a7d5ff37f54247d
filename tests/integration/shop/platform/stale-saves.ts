import { commitTransaction, initTransaction } from 'payload'
import { expect, onTestFinished, test, vi } from 'vitest'
import { BASE } from '@/features/platform/saves/form-keys'
import { migrations } from '@/migrations'
import { unique, uniqueEmail } from '../../../support/api'
import { booked, passport } from '../../../support/journey'
import { asOwner, asStaff, call, newDeparture, newRequest, shop } from '../../../support/shop'
import { conflictsIn, keeping, openForm } from '../../../support/stale-form'

async function newInquiry() {
  const data = { name: 'Ana', phone: '1', status: 'new' } as const
  return `/inquiries/${(await shop.payload.create({ collection: 'inquiries', data })).id}`
}

const WORDING = { globalType: 'booking-mail' }

/** The collection of globals, for a test that starts and ends without saved mail wording. */
async function globalsWithoutWording() {
  const globals = shop.payload.db.connection.collection('globals')
  await globals.deleteMany(WORDING)
  onTestFinished(async () => void (await globals.deleteMany(WORDING)))
  return globals
}

function makeGlobalsUnique() {
  const migration = migrations.find(({ name }) => name === '2026-12-31-unique-globals')
  const name = unique('globals')
  onTestFinished(async () => {
    await shop.payload.db.globals.collection.dropIndex('globalType_1')
    await shop.payload.db.connection.collection('payload-migrations').deleteMany({ name })
  })
  return shop.payload.db.migrate({ migrations: [{ ...migration, name }] })
}

export function staleSaves() {
  test('every form without autosave is merged', () => {
    const { collections, globals } = shop.payload.config
    const unmerged = [...collections, ...globals]
      .filter(
        ({ fields }) => !fields.some((field) => 'name' in field && field.name === 'saveGuard'),
      )
      .map(({ slug }) => slug)
    expect(unmerged.filter((slug) => !slug.startsWith('payload-')).sort()).toEqual([
      'articles',
      'pages',
      'tours',
    ])
  })

  test('a note leaves what the traveller and a payment have stored meanwhile', async () => {
    const guest = await booked({ groupSize: 2 })
    const form = await openForm(`/bookings/${guest.id}`, asStaff)
    await guest.fillIn(0, passport)
    await guest.payByLink()
    expect((await form.save({ notes: 'x' })).status).toBe(200)
    expect(await guest.booking()).toMatchObject({
      notes: 'x',
      travellers: [passport, {}],
      dueCents: 0,
    })
  })

  test('a field that both changed is refused with the other value, until the user has chosen', async () => {
    const path = await newInquiry()
    const form = await openForm(path)
    await asStaff('PATCH', path, { notes: 'Call on Monday', status: 'replied', city: 'Riga' })
    const edits = { notes: 'Wants a single room', status: 'won', city: 'Riga', name: 'Anna' }
    const refusal = await form.save(edits)
    expect(refusal.status).toBe(409)
    expect(refusal.json.message).toContain('“Status” and “Notes”')
    expect(conflictsIn(refusal)).toEqual({
      notes: 'Notes is now:\nCall on Monday',
      status: 'Status is now:\nReplied',
    })
    expect((await asStaff('GET', path)).json.name).toBe('Ana')

    const choices = { ...keeping('mine', refusal), status: keeping('theirs', refusal).status }
    expect((await form.save(edits, choices)).json.doc).toMatchObject({
      ...edits,
      status: 'replied',
    })
  })

  test('a choice does not cover a value that the user has not seen', async () => {
    const path = await newInquiry()
    const form = await openForm(path)
    await asStaff('PATCH', path, { notes: 'First' })
    const refusal = await form.save({ notes: 'Mine' })
    await asStaff('PATCH', path, { notes: 'Second' })
    const again = await form.save({ notes: 'Mine' }, keeping('mine', refusal))
    expect(conflictsIn(again)).toEqual({ notes: 'Notes is now:\nSecond' })
  })

  test('a conflict shows money, days and related records as the form does', async () => {
    const path = `/departures/${await newDeparture()}`
    const form = await openForm(path)
    const tour = async (title: string) =>
      (await shop.payload.create({ collection: 'tours', data: { title }, draft: true })).id
    await asStaff('PATCH', path, {
      tour: await tour('Theirs'),
      priceCents: 145_050,
      endDate: '2099-03-01',
    })
    const edits = { tour: await tour('Mine'), priceCents: 90_000, endDate: '2099-04-01' }
    expect(conflictsIn(await form.save(edits))).toEqual({
      tour: 'Tour is now:\nTheirs',
      priceCents: 'Price is now:\n€1,450.50',
      endDate: expect.stringMatching(/^Last day is now:\n.*Mar.* 2099$/),
    })
  })

  test('two colleagues change different settings of one group', async () => {
    const first = await openForm('/globals/site')
    const second = await openForm('/globals/site')
    const { contact } = first.base
    onTestFinished(async () => {
      await asOwner('POST', '/globals/site', { contact: { whatsapp: '', instagram: '' } })
    })
    await first.save({ contact: { ...contact, whatsapp: '+39 1' } })
    const { json } = await second.save({ contact: { ...contact, instagram: 'https://i.example' } })
    expect(json.result.contact).toMatchObject({ whatsapp: '+39 1', instagram: 'https://i.example' })
  })

  test('a stale form neither subscribes someone again nor takes back a corrected address', async () => {
    const data = { email: uniqueEmail(), status: 'confirmed' } as const
    const { id } = await shop.payload.create({ collection: 'subscribers', data })
    const form = await openForm(`/subscribers/${id}`)
    const email = uniqueEmail()
    await shop.payload.update({ collection: 'subscribers', id, data: { email } })
    await shop.payload.update({ collection: 'subscribers', id, data: { status: 'unsubscribed' } })
    const { json } = await form.save({ city: 'Riga' })
    expect(json.doc).toMatchObject({ email, status: 'unsubscribed', city: 'Riga' })
  })

  test('a save that collides with another transaction starts again, and keeps both changes', async () => {
    const guest = await booked()
    const form = await openForm(`/bookings/${guest.id}`)
    const req = await newRequest()
    await initTransaction(req)
    await shop.payload.update({ collection: 'bookings', id: guest.id, data: { phone: '2' }, req })
    const rollback = vi.spyOn(shop.payload.db, 'rollbackTransaction')
    onTestFinished(() => rollback.mockRestore())
    const saving = form.save({ notes: 'x' })
    await vi.waitUntil(() => rollback.mock.calls.length, { timeout: 30_000, interval: 5 })
    await commitTransaction(req)
    expect((await saving).json.doc).toMatchObject({ phone: '2', notes: 'x' })
  })

  test('two first saves of a global keep both changes', async () => {
    await globalsWithoutWording()
    await makeGlobalsUnique()
    const form = await openForm('/globals/booking-mail')
    const req = await newRequest()
    await initTransaction(req)
    const data = { pickup: { subject: 'Meet us' } }
    await shop.payload.updateGlobal({ slug: 'booking-mail', data, req })
    const rollback = vi.spyOn(shop.payload.db, 'rollbackTransaction')
    onTestFinished(() => rollback.mockRestore())
    let isAnswered = false
    const saving = form
      .save({ guide: { subject: 'Pack', body: '{guide}' } })
      .finally(() => (isAnswered = true))
    await vi.waitUntil(() => isAnswered || rollback.mock.calls.length, { timeout: 30_000 })
    await commitTransaction(req)
    expect((await saving).status).toBe(200)
    expect((await asOwner('GET', '/globals/booking-mail')).json).toMatchObject({
      ...data,
      guide: { subject: 'Pack' },
    })
  })

  test('the upgrade keeps the document in use of a global that has two', async () => {
    const globals = await globalsWithoutWording()
    for (const subject of ['In use', 'Never read'])
      await globals.insertOne({ ...WORDING, pickup: { subject } })
    const shown = async () => (await asOwner('GET', '/globals/booking-mail')).json.pickup.subject
    expect(await shown()).toBe('In use')
    await makeGlobalsUnique()
    expect([await shown(), await globals.countDocuments(WORDING)]).toEqual(['In use', 1])
  })

  test('a program that sends no base overwrites what it names', async () => {
    const path = await newInquiry()
    await asStaff('PATCH', path, { notes: 'First', city: 'Riga' })
    const { json } = await asOwner('PATCH', path, { notes: 'Second' })
    expect(json.doc).toMatchObject({ notes: 'Second', city: 'Riga' })
  })

  test('a conflict shows nothing to someone who may not read the record, and a broken base is refused', async () => {
    const guess = { bank: { iban: 'x' }, notes: 'x', [BASE]: '{}' }
    const path = await newInquiry()
    await asStaff('PATCH', path, { notes: 'Private' })
    expect((await call('PATCH', path, guess)).status).toBe(403)
    expect((await asStaff('POST', '/globals/payment-settings', guess)).status).toBe(403)
    expect((await asStaff('PATCH', path, { notes: 'x', [BASE]: '{' })).status).toBe(400)
  })
}
