import { expect, test } from 'vitest'
import { whyStale } from '@/features/office/stale-mail/why-stale'
import { laterLinkStates } from '@/features/trips/traveller-links/links'
import { now } from '@/lib/base/clock'
import { uniqueEmail } from '../../../support/api'
import { auditOf, passport } from '../../../support/journey'
import { asking, bookedOn, ownLink, PDF, sendFile } from '../../../support/questions'
import {
  asOwner,
  asStaff,
  call,
  CLERK,
  mailsOf,
  newRequest,
  tokenIn,
  traveller,
} from '../../../support/shop'

const works = async (seat) => (await seat.ask('GET', 'questions')).status === 200

/** A mail's own date is by the real clock. */
const staleness = async (mail) =>
  whyStale(await newRequest(), { ...mail, createdAt: now().toISOString() })

async function send(guest, place: number, email = uniqueEmail()) {
  const travellerId = await guest.idAt(place)
  const reply = await guest.byLink('POST', 'send-traveller-link', { travellerId, email })
  const mail = (await mailsOf(travellerId, 'traveller-link')).at(-1)
  return { reply, mail, email, travellerId, ...ownLink(mail && tokenIn(mail)) }
}

export function ownLinks() {
  test('a mailed link reads and changes that traveller alone', async () => {
    const visa = { kind: 'file', label: 'Visa' }
    const guest = await bookedOn(
      asking({ kind: 'name' }, { kind: 'diet' }, visa, {
        kind: 'text',
        label: 'Hotel',
        askedOf: 'booking',
      }),
    )
    const [booker, question, hotel] = [
      await guest.idAt(0),
      await guest.keyOf('Visa'),
      await guest.keyOf('Hotel'),
    ]
    await guest.fillIn(0, passport)
    await sendFile(`/my-booking/file?token=${guest.token}`, { travellerId: booker, question })
    const ana = await send(guest, 1)
    expect(ana.mail.to).toBe(ana.email)
    expect(ana.mail.text).not.toMatch(/\/booking\?token|Nino/)

    await ana.ask('POST', 'traveller', { travellerId: booker, name: 'Ana', diet: 'Vegan' })
    expect((await guest.booking()).travellers).toMatchObject([
      { diet: passport.diet },
      { name: 'Ana', diet: 'Vegan' },
    ])
    expect((await ana.ask('GET', 'questions')).text).not.toMatch(/Nino|walnuts|Hotel/)
    expect((await ana.ask('POST', 'traveller', { answers: { [hotel]: 'Ritz' } })).status).toBe(409)

    const file = `/my-seat/file?token=${ana.token}&question=${question}&travellerId=${booker}`
    expect((await call('GET', file)).status).toBe(404)
    await sendFile(file, { travellerId: booker, question }, `${PDF} hers`)
    expect((await call('GET', file)).text).toBe(`${PDF} hers`)
    expect(
      (
        await call(
          'GET',
          file.replace(/my-seat\/file\?token=[^&]+/, `my-booking/file?token=${guest.token}`),
        )
      ).text,
    ).toBe(PDF)
  })

  test('neither kind of link opens the other’s calls', async () => {
    const guest = await bookedOn({})
    const ana = await guest.seat(1)
    expect((await call('GET', `/my-booking/statement?token=${ana.token}`)).status).toBe(404)
    expect([await works(ana), await works(ownLink(guest.token))]).toEqual([true, false])
  })

  test('revoking one link leaves the others, and a new one can be given', async () => {
    const guest = await bookedOn({}, 3)
    const [ana, ben] = [await send(guest, 1), await guest.seat(2)]
    const before = await guest.booking()
    await asStaff('POST', `/bookings/${guest.id}/revoke-traveller-link`, {
      travellerId: ana.travellerId,
    })
    expect([await works(ana), await works(ben), await works(await guest.seat(1))]).toEqual([
      false,
      true,
      true,
    ])
    expect(await staleness(ana.mail)).toBe('It no longer applies.')
    expect(await auditOf(guest.id)).toContainEqual(['revoke-link', CLERK])
    expect(laterLinkStates(before, await guest.booking()).travellerLinks).toMatchObject({
      [ana.travellerId]: { version: 1 },
      [ben.travellerId]: { version: 0 },
    })
  })

  test('sending it to a corrected address revokes the first, and to the same one does not', async () => {
    const guest = await bookedOn({})
    const wrong = await send(guest, 1)
    const right = await send(guest, 1)
    await send(guest, 1, right.email)
    expect([await works(wrong), await works(right)]).toEqual([false, true])
    expect(await staleness(right.mail)).toBeUndefined()
  })

  test.each([
    ['its traveller is dropped', (guest) => guest.drop(1)],
    [
      'the seat is handed over',
      async (guest) => guest.act('hand-over', { travellerId: await guest.idAt(1), name: 'Dan' }),
    ],
    ['the booking is handed over', (guest) => guest.act('hand-over', { name: 'Dan' })],
    ['the booking’s link is revoked', (guest) => guest.act('revoke-link')],
    [
      'the booking’s address is corrected',
      ({ id }) => asStaff('PATCH', `/bookings/${id}`, { email: uniqueEmail() }),
    ],
  ])('a link is dead once %s', async (_, change) => {
    const guest = await bookedOn({})
    const ana = await guest.seat(1)
    expect((await change(guest)).status).toBe(200)
    expect(await works(ana)).toBe(false)
  })

  test('an unpaid booking gives no link, and a bad address gets a message', async () => {
    const guest = await bookedOn({})
    expect((await send(guest, 1, 'ana@')).reply.json.fields).toHaveProperty('email')
    const unpaid = traveller(guest.departure)
    await unpaid.hold()
    expect(
      (await unpaid.act('copy-traveller-link', { travellerId: await unpaid.idAt(0) })).status,
    ).toBe(409)
  })

  test('a booker cannot flood an address', async () => {
    const [guest, email] = [await bookedOn({}), uniqueEmail()]
    const statuses = []
    for (let times = 0; times < 6; times++)
      statuses.push((await send(guest, 1, email)).reply.status)
    expect(statuses).toEqual([200, 200, 200, 200, 200, 429])
  })

  test('a traveller’s export has their own answers, and the booker’s has not their address', async () => {
    const guest = await bookedOn({})
    await guest.fillIn(0, passport)
    const ana = await send(guest, 1)
    await ana.ask('POST', 'traveller', { diet: 'Vegan' })
    const exportOf = async (email) =>
      (await asOwner('POST', '/personal-data/export', { email })).text
    expect(await exportOf(ana.email)).toMatch(/^(?!.*walnuts).*Vegan/s)
    expect(await exportOf(guest.email)).not.toContain(ana.email)
  })
}
