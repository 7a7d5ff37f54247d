import { expect, test } from 'vitest'
import { unsubscribe } from '@/features/contacts/subscribers/opt-in'
import { suppressedSince } from '@/features/contacts/subscribers/suppression'
import { listLostBookings } from '@/features/office/after-restore/lost-bookings'
import { withdrawConsent } from '@/features/platform/consent/advertising-consent'
import { KEY_PURPOSE } from '@/features/platform/users/check-code'
import { clearSecondFactor } from '@/features/platform/users/second-factor'
import { bookingOfLink } from '@/features/sales/bookings/links'
import { seal } from '@/lib/base/seal'
import { modelOf } from '@/lib/db/model'
import { unique, uniqueEmail } from '../../../support/api'
import {
  ask,
  collectionsHolding,
  readdress,
  reader,
  realClock,
  standing,
} from '../../../support/people'
import { backUp, database, liftHold, review, start } from '../../../support/restoring'
import {
  asOwner,
  availability,
  call,
  newDeparture,
  newRequest,
  records,
  runJobs,
  shop,
  tokenIn,
  traveller,
} from '../../../support/shop'
import { inquire } from '../../../support/visits'

async function account(role: 'owner' | 'staff' = 'staff') {
  const login = { email: uniqueEmail(), password: unique('a long password') }
  const { id } = await shop.payload.create({ collection: 'users', data: { ...login, role } })
  const signIn = (password = login.password) => call('POST', '/users/login', { ...login, password })
  const { token } = (await signIn()).json
  const asThem = (method: string, path: string) =>
    call(method, path, undefined, { Authorization: `JWT ${token}` })
  const change = (data) => shop.payload.update({ collection: 'users', id, data })
  return { ...login, id, signIn, asThem, change }
}

async function subscriber() {
  const email = uniqueEmail()
  await modelOf(shop.payload, 'subscribers').create({ email, status: 'confirmed' })
  const consent = {
    email,
    status: 'confirmed',
    source: 'Form',
    wording: 'Yes',
    givenAt: new Date(),
  }
  await modelOf(shop.payload, 'consents').create(consent)
  return email
}

async function giveFactor({ email }: { email: string }, keyholder = shop.payload) {
  const key = seal(keyholder, KEY_PURPOSE, unique('key'))
  await database()
    .collection('users')
    .updateOne({ email }, { $set: { secondFactor: { key } } })
  return key
}

const factorOf = async ({ email }: { email: string }) =>
  (await database().collection('users').findOne({ email })).secondFactor?.key

const stateOf = async (email: string) => [
  (await records('subscribers', { email }))[0]?.status,
  (await records('consents', { email }))[0]?.status,
]

export function revocations() {
  test('are carried forward, also through a restore that is cut short and a second one', async () => {
    const departure = await newDeparture()
    const guests = []
    for (let made = 0; made < 4; made++) guests.push(await traveller(departure).book())
    const [revoked, moved, erased] = guests
    const tokens = await Promise.all(
      guests.map(async (guest) => tokenIn((await guest.mails('booking-confirmation'))[0])),
    )
    const readers = [await subscriber(), await subscriber(), await subscriber(), await subscriber()]
    const [deleted, lowered, raised] = [await account(), await account('owner'), await account()]
    const [changed, signedOut, secured] = [await account(), await account(), await account()]
    const archive = await backUp()

    await revoked.act('revoke-link')
    const email = uniqueEmail()
    await shop.payload.update({ collection: 'bookings', id: moved.id, data: { email } })
    await erased.act('cancel', { refundCents: 0, reason: 'Waived' })
    await unsubscribe(await newRequest(), readers[0])
    await withdrawConsent(await newRequest(), readers[1])
    for (const email of [readers[2], erased.email])
      await asOwner('POST', '/personal-data/erase', { email })
    await asOwner('DELETE', `/users/${deleted.id}`)
    await lowered.change({ role: 'editor' })
    await raised.change({ role: 'owner' })
    await changed.change({ password: 'another long password' })
    await signedOut.asThem('POST', '/users/logout')
    const users = database().collection('users')
    const key = await giveFactor(secured)

    async function expectAllCarried() {
      const req = await newRequest()
      const opened = await Promise.all(tokens.map((token) => bookingOfLink(req, 'booking', token)))
      expect(opened.map(Boolean)).toEqual([false, false, false, true])
      expect((await moved.booking()).email).toBe(email)
      expect((await erased.booking()).name).toBe('Erased')
      expect(await records('messages', { to: erased.email })).toEqual([])
      expect(await Promise.all(readers.map(stateOf))).toEqual([
        ['unsubscribed', 'withdrawn'],
        ['confirmed', 'withdrawn'],
        [undefined, undefined],
        ['confirmed', 'confirmed'],
      ])
      expect(await suppressedSince(req, readers[2])).toBeDefined()
      const stored = await Promise.all(
        [deleted, lowered, raised, secured].map(({ email }) => users.findOne({ email })),
      )
      expect(stored).toMatchObject([
        null,
        { role: 'editor' },
        { role: 'staff' },
        { secondFactor: { key } },
      ])
      expect((await changed.signIn()).status).toBe(401)
      expect((await changed.signIn('another long password')).status).toBe(200)
      expect((await signedOut.asThem('GET', '/bookings')).status).toBe(403)
      expect((await review()).carried).toEqual(
        expect.arrayContaining([`The account of ${deleted.email} stays deleted.`]),
      )
    }

    const media = { ...archive.media, list: () => Promise.reject(new Error('The power fails.')) }
    await expect(archive.load({ media })).rejects.toThrow('power')
    await archive.load()
    await archive.restore()
    await expectAllCarried()
    await liftHold()
    expect(await database().collection('replaced-data').countDocuments()).toBe(0)
    await archive.restore()
    await expectAllCarried()
    await liftHold()
  })

  test('a cleared second factor stays cleared, and one that was only lost comes back', async () => {
    const accounts = [await account(), await account(), await account()]
    const [cleared, absent, unreadable] = accounts
    const keys = await Promise.all(accounts.map((each) => giveFactor(each)))
    const { restore } = await backUp()
    await clearSecondFactor(await newRequest(), cleared)
    await database()
      .collection('users')
      .updateOne({ email: absent.email }, { $unset: { secondFactor: 1 } })
    await giveFactor(unreadable, { secret: 'another' })

    for (let times = 0; times < 2; times++) {
      await restore()
      expect(await Promise.all(accounts.map(factorOf))).toEqual([undefined, keys[1], keys[2]])
      await liftHold()
    }
  })

  test('a deleted subscriber stays deleted, and a provider does not name an erased payer again', async () => {
    const [email, departure] = [await subscriber(), await newDeparture()]
    const { restore } = await backUp()
    await asOwner('DELETE', `/subscribers/${(await records('subscribers', { email }))[0].id}`)
    const guest = await traveller(departure).book()
    await guest.act('cancel', { refundCents: 10_000, reason: 'Agreed' })
    await runJobs()
    await asOwner('POST', '/personal-data/erase', { email: guest.email })

    await restore()
    expect(await records('subscribers', { email })).toEqual([])
    const lost = await listLostBookings(await newRequest())
    expect(lost.filter(({ departureId }) => departureId === departure)).toEqual([])
    expect((await availability(departure)).seatsLeft).toBe(8)
    expect((await review()).found.map(({ amountCents }) => amountCents)).toEqual([30_000, -10_000])
    await liftHold()
  })

  test('opt-outs through staff hold, and so does an erasure after a change of address', async () => {
    realClock()
    const [asked, deleted, moved, namesake] = [
      await reader(),
      await reader(),
      await reader(),
      await reader(),
    ]
    const [stranger, mistyped] = [uniqueEmail(), await inquire({ email: namesake.email })]
    const booked = await traveller(await newDeparture()).book()
    const { restore } = await backUp()
    for (const email of [asked.email, stranger])
      await asOwner('POST', '/subscribers/unsubscribe', { email })
    await asOwner('DELETE', `/subscribers/${deleted.id}`)
    await ask('erase', await readdress('subscribers', moved.id))
    await ask('erase', await readdress('inquiries', mistyped._id))
    const later = await readdress('bookings', booked.id)

    await restore()
    expect(await standing(asked.email)).toEqual(['unsubscribed', 'withdrawn', true])
    expect(await standing(stranger)).toEqual([undefined, undefined, true])
    expect(await standing(deleted.email)).toEqual([undefined, 'withdrawn', true])
    expect(await standing(namesake.email)).toEqual(['confirmed', 'confirmed', false])
    expect(await collectionsHolding(moved.email)).toEqual([])
    expect(await collectionsHolding(mistyped.message)).toEqual([])
    expect((await ask('find', later)).addresses).toEqual([later, booked.email])
    expect((await review()).carried).toContain('2 people stay erased.')
    expect((await asOwner('POST', '/admin/emails', { email: deleted.email })).status).toBe(201)
    await liftHold()
  })

  test('older data takes nothing from a newer archive', async () => {
    const changed = await account()
    const older = await backUp()
    const added = await account()
    await changed.change({ password: 'another long password' })
    const newer = await backUp()
    await older.load()
    await database().dropCollection('replaced-data')
    await start()

    await newer.restore()
    expect((await added.signIn()).status).toBe(200)
    expect((await changed.signIn('another long password')).status).toBe(200)
    expect((await review()).carried).toEqual([])
  })

  test('another site’s data takes nothing from the archive, even under the same secret', async () => {
    const [reader, clerk] = [await subscriber(), await account()]
    const { restore } = await backUp()
    for (const name of ['users', 'audit-logs', 'replaced-data'])
      await database().collection(name).deleteMany({})
    const stranger = await account('owner')
    await unsubscribe(await newRequest(), reader)

    await restore()
    expect(await stateOf(reader)).toEqual(['confirmed', 'confirmed'])
    expect((await clerk.asThem('GET', '/bookings')).status).toBe(403)
    expect([(await clerk.signIn()).status, (await stranger.signIn()).status]).toEqual([200, 401])
    expect(await review()).toMatchObject({ carried: [], replacedOwnData: false })
  })

  test('a site that has changed hands keeps its new owner', async () => {
    const { restore } = await backUp()
    const heir = await account('owner')
    for (const { id } of await records('users', { role: 'owner' }))
      if (id !== heir.id) await shop.payload.delete({ collection: 'users', id })

    await restore()
    expect(await records('users', { role: 'owner' })).toMatchObject([{ email: heir.email }])
    expect((await heir.signIn()).status).toBe(200)
  })
}
