import { expect, test } from 'vitest'
import { addDays } from '@/lib/base/day'
import { uniqueAddress } from '../../../support/api'
import { booked, goTo, onToday, START } from '../../../support/journey'
import {
  asStaff,
  availability,
  call,
  records,
  runJobs,
  shop,
  traveller,
} from '../../../support/shop'
import { askToWait, confirmPlace, join, offerTokenOf } from '../../../support/waiting'

/** A departure whose four seats one booking has, and parties of these sizes waiting for it. */
async function fullWith(sizes: number[], fields = {}) {
  const holder = await booked({ groupSize: 4 }, { capacity: 4, ...fields })
  const { departure } = holder
  for (const size of sizes) await join(departure, size)
  const list = async () =>
    (await records('waiting-list', { departure })).map(
      ({ groupSize, status }) => `${groupSize} ${status}`,
    )
  async function freeSeats() {
    await holder.act('cancel')
    await runJobs()
  }
  return { departure, list, freeSeats, parties: await records('waiting-list', { departure }) }
}

async function paying(party) {
  const guest = traveller(party.departure, { groupSize: party.groupSize })
  guest.body.offerToken = await offerTokenOf(party)
  expect((await guest.start()).status).toBe(200)
  return Object.assign(guest, {
    decline: () => call('POST', `/waiting-list/decline?token=${guest.body.offerToken}`),
  })
}

export function waitingChanges() {
  test('a smaller party keeps its place, once the address’s owner confirms', async () => {
    const { departure, list, freeSeats, parties } = await fullWith([4, 3, 2])
    await askToWait(departure, 2, { email: parties[0].email })
    expect(await list()).toEqual(['4 waiting', '3 waiting', '2 waiting'])
    await confirmPlace(parties[0].email)
    await freeSeats()
    expect(await list()).toEqual(['2 offered', '3 waiting', '2 offered'])
  })

  test('a larger party goes to the end, once however often its link is used', async () => {
    const { departure, list, freeSeats, parties } = await fullWith([1, 2])
    await join(departure, 3, parties[0].email)
    await confirmPlace(parties[0].email)
    await freeSeats()
    expect(await list()).toEqual(['1 replaced', '2 offered', '3 waiting'])
  })

  test('a party that shrinks while it has an offer passes the other seats on', async () => {
    const { departure, list, freeSeats, parties } = await fullWith([4, 3])
    await freeSeats()
    await join(departure, 1, parties[0].email)
    await runJobs()
    expect(await list()).toEqual(['1 offered', '3 offered'])
  })

  test('staff change a size at once, and decide when no mail could ask', async () => {
    const { departure, list, parties } = await fullWith([4])
    const [{ id, email }] = parties
    await asStaff('POST', '/waiting-list', {
      departureId: departure,
      name: 'Ion',
      email,
      groupSize: 3,
    })
    expect(await list()).toEqual(['3 waiting'])
    const sender = { email, address: uniqueAddress() }
    for (let sent = 0; sent < 4; sent++) await askToWait(departure, 2, sender)
    expect(await onToday(id)).toEqual(['Waiting parties to contact'])
    await asStaff('POST', `/waiting-list/${id}/keep-size`)
    expect([await list(), await onToday(id)]).toEqual([['3 waiting'], []])
    await askToWait(departure, 2, sender)
    await asStaff('POST', `/waiting-list/${id}/change-size`)
    expect([await list(), await onToday(id)]).toEqual([['2 waiting'], []])
  })

  test('seats freed after the deadline are a task, and staff’s offer can be booked', async () => {
    const { list, freeSeats, parties } = await fullWith([3, 2], {
      bookingDeadline: addDays(START, -30),
    })
    const [first, second] = parties
    goTo(20)
    expect(await onToday(first.id)).toEqual([])
    await freeSeats()
    expect([await onToday(first.id), await onToday(second.id)]).toEqual([
      ['Waiting parties to contact'],
      [],
    ])
    await asStaff('POST', `/waiting-list/${first.id}/offer`)
    expect(await onToday(first.id)).toEqual([])
    const guest = await (await paying(first)).book()
    expect((await guest.booking()).status).toBe('confirmed')
    expect(await list()).toEqual(['3 accepted', '2 waiting'])
  })

  test('declining after pressing Pay passes the seats on, and closes the payment', async () => {
    const { departure, list, freeSeats, parties } = await fullWith([4, 3])
    await freeSeats()
    const guest = await paying(parties[0])
    expect((await guest.decline()).status).toBe(303)
    await runJobs()
    expect(await list()).toEqual(['4 declined', '3 offered'])
    expect((await availability(departure)).seatsLeft).toBe(1)
    expect(await records('payment-attempts', { booking: guest.id })).toMatchObject([
      { status: 'cancelled' },
    ])
    expect((await guest.hold()).status).toBe(409)
  })

  test('an offer that was paid a moment ago cannot be declined', async () => {
    const { list, freeSeats, parties } = await fullWith([4, 3])
    await freeSeats()
    const guest = await paying(parties[0])
    await shop.stripe.pay(guest.paymentId)
    expect((await guest.decline()).status).toBe(303)
    expect((await guest.booking()).status).toBe('confirmed')
    expect(await list()).toEqual(['4 accepted', '3 waiting'])
  })
}
