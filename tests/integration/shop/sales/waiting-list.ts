import { expect, test } from 'vitest'
import {
  asOwner,
  availability,
  call,
  HOUR,
  mailsOf,
  MINUTE,
  newDeparture,
  passTime,
  records,
  runJobs,
  shop,
  traveller,
} from '../../../support/shop'
import { join, mailOffers, offerTokenOf } from '../../../support/waiting'

/** A departure whose two seats are held, and parties of these sizes waiting for it. */
async function queueOf(...sizes: number[]) {
  const departure = await newDeparture({ capacity: 4 })
  await traveller(departure, { groupSize: 2 }).book()
  const holder = traveller(departure, { groupSize: 2 })
  await holder.start()
  for (const size of sizes) expect((await join(departure, size)).status).toBe(201)
  const states = async () =>
    (await records('waiting-list', { departure })).map(({ status }) => status)
  return { departure, holder, states, parties: await records('waiting-list', { departure }) }
}

export function waitingList() {
  test('freed seats go to the first parties that fit, before the public and before any job', async () => {
    const { departure, holder, states, parties } = await queueOf(3, 1, 2, 1)
    expect(await mailsOf(parties[0].id, 'waiting-list-notification')).toHaveLength(1)
    passTime(30 * MINUTE)
    expect((await traveller(departure).hold()).status).toBe(409)
    await shop.stripe.pay(holder.paymentId)
    await Promise.all([runJobs(), runJobs()])
    expect(await states()).toEqual(['waiting', 'offered', 'waiting', 'offered'])
    expect(await mailsOf(parties[1].id, 'waiting-list-offer')).toHaveLength(1)
    expect((await holder.booking()).status).toBe('expired')
    expect((await asOwner('PATCH', `/departures/${departure}`, { capacity: 3 })).status).toBe(400)
  })

  test('an offer that is declined or lapses passes on, and in the end to the public', async () => {
    const { departure, states, parties } = await queueOf(2, 2, 2)
    passTime(HOUR)
    await mailOffers()
    const offerToken = await offerTokenOf(parties[0])
    await call('POST', `/waiting-list/decline?token=${offerToken}`)
    expect((await traveller(departure).hold({}, { offerToken })).status).toBe(409)
    await mailOffers()
    passTime(48 * HOUR - 1)
    await runJobs()
    expect(await states()).toEqual(['declined', 'offered', 'waiting'])
    passTime(1)
    await mailOffers()
    expect(await states()).toEqual(['declined', 'lapsed', 'offered'])
    passTime(48 * HOUR)
    expect((await availability(departure)).seatsLeft).toBe(2)
  })

  test('an offer leads to one booking, and never revives', async () => {
    const { departure, states, parties } = await queueOf(2)
    passTime(HOUR)
    await runJobs()
    const offerToken = await offerTokenOf(parties[0])
    const [phone, laptop] = [
      traveller(departure, { groupSize: 2 }),
      traveller(departure, { groupSize: 2 }),
    ]
    for (const guest of [phone, laptop]) guest.body.offerToken = offerToken
    expect((await phone.hold({ groupSize: 3 })).status).toBe(409)
    expect(await states()).toEqual(['offered'])
    await Promise.all([phone.hold(), laptop.hold()])
    expect(laptop.id).toBe(phone.id)
    expect((await (await phone.book()).booking()).status).toBe('confirmed')
    expect((await call('POST', `/waiting-list/decline?token=${offerToken}`)).status).toBe(303)
    expect((await phone.booking()).status).toBe('confirmed')
    await phone.act('cancel')
    await runJobs()
    expect((await laptop.hold()).status).toBe(409)
    expect([await states(), (await availability(departure)).seatsLeft]).toEqual([['accepted'], 2])
  })

  test('while a departure is marked as fully booked, only staff make offers', async () => {
    const departure = await newDeparture({ capacity: 3, fullyBooked: true })
    for (const size of [2, 2]) await join(departure, size)
    await runJobs()
    const [first, second] = await records('waiting-list', { departure, status: 'waiting' })
    expect((await asOwner('POST', `/waiting-list/${second.id}/offer`)).status).toBe(200)
    expect((await asOwner('POST', `/waiting-list/${first.id}/offer`)).status).toBe(409)
    const offerToken = await offerTokenOf(second)
    expect((await traveller(departure, { groupSize: 2 }).hold({}, { offerToken })).status).toBe(200)
  })

  test('an address keeps its one place, and can join again the moment its offer lapses', async () => {
    const { departure, states, parties } = await queueOf(2, 2)
    await join(departure, 2, parties[0].email)
    expect(await states()).toHaveLength(2)
    passTime(HOUR)
    await mailOffers()
    passTime(48 * HOUR)
    await join(departure, 2, parties[0].email)
    await runJobs()
    expect(await states()).toEqual(['lapsed', 'offered', 'waiting'])
  })

  test('nobody waits for seats that are free, or that do not exist', async () => {
    const departure = await newDeparture({ capacity: 4 })
    expect((await join(departure, 4)).status).toBe(409)
    expect((await join(departure, 5)).status).toBe(400)
  })

  test('deleting several entries at once takes them all out of the queue', async () => {
    const { departure } = await queueOf(1, 1, 1, 1, 1, 1)
    const deleted = await asOwner('DELETE', `/waiting-list?where[departure][equals]=${departure}`)
    expect(deleted.status).toBe(200)
    passTime(HOUR)
    expect((await availability(departure)).seatsLeft).toBe(2)
  })
}
