import { beforeEach, expect, test } from 'vitest'
import { up as migrate } from '@/migrations/2026-12-29-former-addresses'
import { uniqueEmail } from '../../../support/api'
import {
  ask,
  collectionsHolding,
  confirm,
  importOptedIn,
  readdress,
  reader,
  realClock,
  standing,
} from '../../../support/people'
import {
  asOwner,
  asStaff,
  call,
  newDeparture,
  records,
  shop,
  traveller,
} from '../../../support/shop'
import { inquire, newVisit, stored } from '../../../support/visits'

const ticked = { advertisingConsent: true }

/** Each sends its form with the advertising box ticked. */
const forms = {
  subscribers: (email, headers) =>
    call('POST', '/newsletter-signup', { email, ...ticked }, headers),
  inquiries: (email, headers) => inquire({ email, ...ticked }, headers),
  'waiting-list': async (email, headers) => {
    const departureId = await newDeparture({ fullyBooked: true })
    await call('POST', '/waiting-list', { departureId, name: 'Ada', email, ...ticked }, headers)
  },
  bookings: async (email, headers) => {
    const guest = traveller(await newDeparture(), { email })
    const customerInfo = { name: 'Ada', email, phone: '555 0100' }
    await call('POST', '/checkout', { ...guest.body, customerInfo, ...ticked }, headers)
    await guest.book()
    await guest.act('cancel', { refundCents: 0, reason: 'Waived' })
  },
}

async function sendForm(slug: string, email = uniqueEmail()) {
  const visit = newVisit({ consent: true })
  await visit.report()
  await forms[slug](email, visit.cookie)
  return { email, id: (await records(slug as 'inquiries', { email })).at(-1).id }
}

const asReleased = (slug: string) => stored(slug).updateMany({}, { $unset: { formerAddresses: 1 } })
const runMigration = () => migrate({ payload: shop.payload } as never)

export function addressChanges() {
  beforeEach(realClock)

  test.each(Object.keys(forms).flatMap((slug) => ['old', 'new'].map((by) => [slug, by])))(
    'after an edit in %s, the %s address finds and erases all under both',
    async (slug, by) => {
      const { id, email: old } = await sendForm(slug)
      const email = await readdress(slug, id)
      const asked = by === 'old' ? old : email
      const data = await ask('export', asked)
      expect(data).toMatchObject({ consents: [{ email: old }], visits: [{ consented: true }] })
      expect(data.messages.map(({ to }) => to)).toContain(old)
      expect((await ask('erase', asked)).waiting).toEqual([])
      for (const address of [old, email]) {
        expect(await collectionsHolding(address)).toEqual([])
        expect(await standing(address)).toEqual([undefined, undefined, true])
      }
    },
  )

  test.each(['inquiries', 'waiting-list', 'bookings'])(
    'the real owner of an address that was mistyped in %s keeps her data, and gets none of his',
    async (slug) => {
      const hers = await reader({ firstName: 'Ada' })
      const { id } = await sendForm(slug, hers.email)
      const his = await readdress(slug, id)
      const herData = await ask('export', hers.email)
      expect(herData).toMatchObject({ addresses: [hers.email], visits: [], subscribers: [{}] })
      expect(JSON.stringify(herData)).not.toContain(id)
      expect(await ask('export', his)).toMatchObject({
        consents: [],
        subscribers: [],
        visits: [{}],
      })

      expect((await ask('erase', his)).related).toEqual([hers.email])
      expect(await standing(hers.email)).toEqual(['confirmed', 'confirmed', false])
      expect(await records('messages', { cause: id })).toEqual([])
      expect(await records('messages', { cause: hers.id })).toHaveLength(1)
    },
  )

  test('her erasure leaves his inquiry, and his takes the box that he ticked', async () => {
    const { email: hers } = await inquire({ name: 'Nina' })
    const [first, second] = [await sendForm('inquiries', hers), await inquire({ email: hers })]
    const [his, third] = [
      await readdress('inquiries', first.id),
      await readdress('inquiries', second._id),
    ]
    await ask('erase', his)
    expect(await records('consents', { email: hers })).toEqual([])
    expect(await records('inquiries', { email: hers })).toMatchObject([{ name: 'Nina' }])
    await ask('erase', hers)
    expect(await collectionsHolding(hers)).toEqual([])
    expect(await records('inquiries', { email: third })).toHaveLength(1)
  })

  test('a confirmed subscriber who moves is one person with her earlier inquiry, not with a later one', async () => {
    const [moves, followed] = [await reader(), await reader()]
    await inquire({ email: moves.email })
    await ask('erase', await readdress('subscribers', moves.id))
    expect(await collectionsHolding(moves.email)).toEqual([])

    const email = await readdress('subscribers', followed.id)
    await inquire({ email: followed.email })
    await ask('erase', email)
    expect(await records('inquiries', { email: followed.email })).toHaveLength(1)
    expect(await records('consents', { email: followed.email })).toEqual([])
  })

  test('a visitor cannot join their address to another, nor does a booking that is passed on', async () => {
    const victim = await reader()
    const guest = traveller(await newDeparture())
    await guest.hold()
    await guest.hold({ email: victim.email })
    expect(await ask('export', guest.email)).toMatchObject({ subscribers: [], bookings: [] })

    const booked = await traveller(await newDeparture()).book()
    await readdress('bookings', booked.id, { name: 'Ion Popescu' })
    expect(await ask('export', booked.email)).toMatchObject({ bookings: [] })
  })

  test.each(['subscribers', 'inquiries', 'waiting-list'])(
    'after an edit and a deletion in %s, erasure still reaches the old address',
    async (slug) => {
      const { id, email: old } = await sendForm(slug)
      const email = await readdress(slug, id)
      expect((await asStaff('DELETE', `/${slug}/${id}`)).status).toBe(200)
      expect(await collectionsHolding(email)).toEqual([])
      expect((await ask('erase', email)).addresses).toEqual([email, old])
      expect(await collectionsHolding(old)).toEqual([])
    },
  )

  test('a deleted record’s mail is found under a former address that is someone else’s', async () => {
    const { email: hers, _id: herInquiry } = await inquire({ name: 'Nina' })
    const { id } = await sendForm('inquiries', hers)
    const his = await readdress('inquiries', id)
    const mailAbout = (cause: unknown) => records('messages', { cause: String(cause) })
    const [hisMail, herMail] = [await mailAbout(id), await mailAbout(herInquiry)]
    expect([hisMail.length, herMail.length]).not.toContain(0)
    expect(JSON.stringify((await ask('export', his)).inquiries)).not.toContain(hers)

    await asStaff('DELETE', `/inquiries/${id}`)
    expect((await ask('export', his)).messages).toHaveLength(hisMail.length)
    expect((await ask('erase', his)).addresses).toEqual([his])
    expect(await mailAbout(id)).toEqual([])
    expect(await mailAbout(herInquiry)).toEqual(herMail)
    expect(await collectionsHolding(hisMail[0].id)).toEqual([])
  })

  test('someone who uses the old address of a deleted record is not erased with it', async () => {
    const { id, email: old } = await sendForm('inquiries')
    const email = await readdress('inquiries', id)
    await asStaff('DELETE', `/inquiries/${id}`)
    await reader({ email: old })
    expect((await ask('erase', email)).addresses).toEqual([email])
    expect(await standing(old)).toEqual(['confirmed', 'confirmed', false])
  })

  test('the owner can leave the other address out, and erases only the addresses shown', async () => {
    const { id, email: old } = await sendForm('inquiries')
    const email = await readdress('inquiries', id)
    const stale = { email: old, addresses: [old] }
    expect((await asOwner('POST', '/personal-data/erase', stale)).status).toBe(409)
    await ask('erase', old, { alone: true })
    expect(await collectionsHolding(old)).toEqual([])
    expect(await records('inquiries', { email })).toHaveLength(1)
  })

  test.each(Object.keys(forms))(
    'an edit in %s by version 0.1.0 is read from its mail',
    async (slug) => {
      const { id, email: old } = await sendForm(slug)
      const email = await readdress(slug, id)
      await asReleased(slug)
      await runMigration()
      expect((await ask('erase', email)).addresses).toEqual([email, old])
      expect(await collectionsHolding(old)).toEqual([])
    },
  )

  test('an unsubscribe that version 0.1.0 wiped holds again, and its deletions hold', async () => {
    const [left, deleted, email] = [await reader(), await reader(), uniqueEmail()]
    await asStaff('POST', `/subscribers/${left.id}/unsubscribe`)
    const wiped = { email, status: 'pending', confirmedBy: null, updatedAt: new Date() }
    await stored('subscribers').updateOne({ email: left.email }, { $set: wiped })
    await asStaff('DELETE', `/subscribers/${deleted.id}`)
    const suppressions = shop.payload.db.connection.collection('suppressions')
    await suppressions.deleteMany({ deletedAt: { $exists: true } })

    await runMigration()
    await importOptedIn(email, deleted.email)
    expect(await standing(email)).toEqual(['unsubscribed', undefined, true])
    expect(await records('subscribers', { email: deleted.email })).toEqual([])
    expect((await confirm(email)).status).toBe(200)
  })
}
