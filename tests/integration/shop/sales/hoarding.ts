import { expect, test } from 'vitest'
import { unique, uniqueAddress, uniqueEmail } from '../../../support/api'
import { onToday } from '../../../support/journey'
import {
  asStaff,
  availability,
  call,
  DAY,
  HOUR,
  MINUTE,
  newDeparture,
  passTime,
  records,
  runJobs,
  shop,
  tokenIn,
  traveller,
} from '../../../support/shop'
import { askToWait, confirmPlace, join, mailOffers } from '../../../support/waiting'

const seatsLeft = async (departure: string) => (await availability(departure)).seatsLeft
const statesOn = async (departure: string) =>
  (await records('waiting-list', { departure })).map(({ status }) => status)

/** Someone who has let two holds on all four seats lapse, and has begun a third checkout. */
async function thirdTry() {
  const departure = await newDeparture({ capacity: 4 })
  const guest = traveller(departure, { groupSize: 4 })
  for (let round = 0; round < 2; round++) {
    await guest.hold()
    expect(await seatsLeft(departure)).toBe(0)
    passTime(30 * MINUTE)
  }
  expect((await guest.hold()).json).toMatchObject({ payable: true, holdUntil: null })
  return { departure, guest }
}

async function holdByTransfer(guest) {
  const asked = await guest.chooseTransfer()
  if (asked.status !== 200) return asked.status
  const [mail] = await guest.mails('transfer-request')
  return (await call('POST', `/checkout/confirm-transfer?token=${tokenIn(mail)}`)).status
}

export function hoarding() {
  test('entries whose address nobody confirms keep no seat, and stand in nobody’s way', async () => {
    const [departure, address] = [await newDeparture(), uniqueAddress()]
    await traveller(departure, { groupSize: 8 }, address).hold()
    for (let made = 0; made < 10; made++) {
      const email = `${unique()}@nowhere.invalid`
      expect((await askToWait(departure, 8, { email, address })).status).toBe(201)
    }
    await join(departure, 2)
    passTime(30 * MINUTE)
    await runJobs()
    expect(await statesOn(departure)).toEqual([...Array(10).fill('unconfirmed'), 'offered'])
    expect(await seatsLeft(departure)).toBe(6)
  })

  test('a party that confirms late has its place by when it joined, and staff need no link', async () => {
    const departure = await newDeparture({ capacity: 2 })
    await traveller(departure, { groupSize: 2 }).hold()
    const [slow, vouched] = [uniqueEmail(), uniqueEmail()]
    for (const email of [slow, vouched]) await askToWait(departure, 1, { email })
    await join(departure, 1)
    const phoned = { departureId: departure, name: 'By phone', email: uniqueEmail() }
    await asStaff('POST', '/waiting-list', phoned)
    await Promise.all([confirmPlace(slow), confirmPlace(slow)])
    const [{ id }] = await records('waiting-list', { email: vouched })
    expect((await asStaff('POST', `/waiting-list/${id}/confirm`)).status).toBe(200)
    expect((await asStaff('POST', `/waiting-list/${id}/confirm`)).status).toBe(409)
    passTime(HOUR)
    await runJobs()
    expect(await statesOn(departure)).toEqual(['offered', 'offered', 'waiting', 'waiting'])
  })

  test.each([
    ['network address', () => [uniqueEmail(), '2001:db8:aaaa::1']],
    ['inbox', (turn) => [`one+${turn}@example.org`, uniqueAddress()]],
  ])('one %s gets two places on a list, and then staff decide', async (_, senderOf) => {
    const departure = await newDeparture({ fullyBooked: true })
    for (let turn = 0; turn < 3; turn++) await join(departure, 8, ...senderOf(turn))
    expect(await statesOn(departure)).toEqual(['waiting', 'waiting', 'unconfirmed'])
    const third = (await records('waiting-list', { departure }))[2]
    expect(await onToday(third.id)).toEqual(['Waiting parties to contact'])
  })

  test('what a stranger typed for an address is not its owner’s entry', async () => {
    const departure = await newDeparture({ fullyBooked: true })
    const [email, address] = [uniqueEmail(), uniqueAddress()]
    for (let again = 0; again < 10; again++) await askToWait(departure, 8, { email, address })
    await join(departure, 2, email)
    const [typed, own] = await records('waiting-list', { departure })
    expect([typed.status, own.status, own.groupSize]).toEqual(['unconfirmed', 'waiting', 2])
    const mails = await records('messages', { to: email })
    expect(mails).toHaveLength(4)
    await call('POST', `/waiting-list/confirm?token=${tokenIn(mails[0])}`)
    expect(await statesOn(departure)).toEqual(['unconfirmed', 'waiting'])
  })

  test('a link does not confirm an address that staff have put in since', async () => {
    const [departure, email] = [await newDeparture({ fullyBooked: true }), uniqueEmail()]
    await askToWait(departure, 1, { email })
    const [{ id }] = await records('waiting-list', { departure })
    await asStaff('PATCH', `/waiting-list/${id}`, { email: uniqueEmail() })
    expect(await confirmPlace(email)).toMatchObject({ status: 400 })
  })

  test('holds typed with someone’s email lock that person out of no way to pay', async () => {
    const [departure, email, address] = [await newDeparture(), uniqueEmail(), uniqueAddress()]
    for (let made = 0; made < 3; made++)
      expect((await traveller(departure, { email }, address).chooseTransfer()).status).toBe(200)
    expect((await traveller(departure, { email }).start()).status).toBe(200)
    expect(await holdByTransfer(traveller(departure, { email }))).toBe(303)
  })

  test('an address that its owner confirms holds seats for three transfers at most', async () => {
    const [departure, email] = [await newDeparture(), uniqueEmail()]
    const answers = []
    for (let made = 0; made < 4; made++)
      answers.push(await holdByTransfer(traveller(departure, { email })))
    expect(answers).toEqual([303, 303, 303, 429])
  })

  test('after two lapsed holds a visitor keeps no seats for a day, by any way round', async () => {
    const [departure, other] = [await newDeparture(), await newDeparture()]
    const address = uniqueAddress()
    for (let round = 0; round < 2; round++) {
      const guest = traveller(departure, {}, address)
      await guest.hold()
      await guest.hold({ groupSize: 8 })
      passTime(29 * MINUTE)
      await guest.hold({}, { departureId: other })
      passTime(MINUTE)
    }
    const fresh = traveller(departure, { groupSize: 8 }, address)
    const moving = traveller(await newDeparture(), { groupSize: 8 }, address)
    await fresh.start()
    await moving.hold()
    expect((await moving.hold({}, { departureId: departure })).status).toBe(200)
    expect(await seatsLeft(departure)).toBe(8)
    await traveller(departure).hold()
    expect(await seatsLeft(departure)).toBe(7)
    passTime(DAY)
    await fresh.hold()
    expect(await seatsLeft(departure)).toBe(0)
  })

  test('nor does one with many addresses keep a departure closed', async () => {
    const departure = await newDeparture()
    const left = []
    for (let round = 0; round < 6; round++) {
      await traveller(departure, { groupSize: 8 }).hold()
      left.push(await seatsLeft(departure))
      passTime(30 * MINUTE)
    }
    expect(left).toEqual([0, 0, 0, 0, 8, 8])
    expect((await (await traveller(departure).book()).booking()).status).toBe('confirmed')
  })

  test('holds that were paid count against nobody', async () => {
    const [departure, address] = [await newDeparture(), uniqueAddress()]
    for (let round = 0; round < 3; round++) await traveller(departure, {}, address).book()
    passTime(HOUR)
    await traveller(departure, {}, address).hold()
    expect(await seatsLeft(departure)).toBe(4)
  })

  test.each(['stripe', 'paypal'] as const)(
    'a checkout without a hold can pay by %s',
    async (name) => {
      const { departure, guest } = await thirdTry()
      await guest.book(name)
      if (name === 'paypal') await guest.capture()
      expect([(await guest.booking()).status, await seatsLeft(departure)]).toEqual(['confirmed', 0])
    },
  )

  test('its payment under way keeps the seats, and a declined one does not', async () => {
    const { departure, guest } = await thirdTry()
    await guest.book('paypal', { outcome: 'decline' })
    expect([(await guest.capture()).status, await seatsLeft(departure)]).toEqual([402, 4])
    await guest.book('stripe', { outcome: 'pending' })
    expect([(await guest.booking()).status, await seatsLeft(departure)]).toEqual(['processing', 0])
  })

  test('if its seats go first, PayPal takes nothing and a card is refunded', async () => {
    const { departure, guest } = await thirdTry()
    await guest.start('paypal')
    await traveller(departure).book()
    expect((await guest.hold()).status).toBe(409)
    await shop.paypal.pay(guest.paymentId)
    await shop.paypal.releaseWebhooks()
    expect([(await guest.capture()).status, await guest.ledger()]).toEqual([409, []])

    const second = await thirdTry()
    await second.guest.start()
    await traveller(second.departure).book()
    await shop.stripe.pay(second.guest.paymentId)
    await shop.stripe.releaseWebhooks()
    await runJobs()
    expect(await second.guest.booking()).toMatchObject({ status: 'held', paidCents: 0 })
    expect(await second.guest.ledger()).toHaveLength(2)
    expect(await seatsLeft(second.departure)).toBe(3)
  })

  test('and money that staff record for it goes to them to decide', async () => {
    const { departure, guest } = await thirdTry()
    await traveller(departure).book()
    expect((await guest.transfer(120_000)).status).toBe(200)
    expect(await guest.booking()).toMatchObject({ status: 'held', needsAttention: true })
  })

  test.each([
    ['lapses', () => passTime(5 * DAY)],
    ['staff cancel', (guest) => guest.act('cancel')],
  ])('a transfer’s hold that %s is not given to that visitor again', async (_, end) => {
    const [departure, name, address] = [await newDeparture(), unique(), uniqueAddress()]
    const first = traveller(departure, { email: `${name}@example.org`, groupSize: 8 }, address)
    expect(await holdByTransfer(first)).toBe(303)
    await end(first)
    expect(await holdByTransfer(traveller(departure, {}, address))).toBe(429)
    expect(await holdByTransfer(traveller(departure, { email: `${name}+2@example.org` }))).toBe(429)
    expect(await holdByTransfer(traveller(departure))).toBe(303)
    expect((await traveller(departure, {}, address).start()).status).toBe(200)
  })

  test('an offer that was used and left unpaid ends when it would have', async () => {
    const departure = await newDeparture({ capacity: 2 })
    await traveller(departure, { groupSize: 2 }).hold()
    await join(departure, 2)
    passTime(HOUR)
    await mailOffers()
    const [mail] = await records('messages', {
      cause: (await records('waiting-list', { departure }))[0].id,
      kind: 'waiting-list-offer',
    })
    passTime(DAY)
    await traveller(departure, { groupSize: 2 }).hold({}, { offerToken: tokenIn(mail) })
    passTime(DAY - 1)
    expect(await seatsLeft(departure)).toBe(0)
    passTime(1)
    expect(await seatsLeft(departure)).toBe(2)
  })
}
