import { expect, test } from 'vitest'
import { datedDeparture, goTo, passport, travelNotes } from '../../../support/journey'
import {
  asOwner,
  asStaff,
  availability,
  records,
  runAllJobs,
  shop,
  STAFF_INBOX,
  traveller,
} from '../../../support/shop'
import { join, offerTokenOf } from '../../../support/waiting'

/** Each call gives the mail since the last, as "recipient: subject", without the reference. */
async function watchMail(names: Record<string, string>) {
  let last = (await shop.payload.find({ collection: 'messages', sort: '-id', limit: 1 })).docs[0]
  return async () => {
    await runAllJobs()
    const where = last ? { id: { greater_than: last.id } } : {}
    const { docs } = await shop.payload.find({
      collection: 'messages',
      where,
      sort: 'id',
      limit: 99,
    })
    last = docs.at(-1) ?? last
    return docs.map(({ to, subject }) => `${names[to]}: ${bare(subject)}`).sort()
  }
}

const bare = (subject: string) => subject.replace(/^\[.*?\] | \(\w{3}-\w{3}\)$/g, '')

const toEach = (names: string[], subject: string) => names.map((name) => `${name}: ${subject}`)

export function wholeDeparture() {
  test('from booking fee to erasure, with every mail and every cent', async () => {
    goTo(150)
    const departure = await datedDeparture({
      ...travelNotes,
      priceCents: 145_000,
      singleSupplementCents: 20_000,
      minimumGroup: 4,
    })
    const ana = traveller(departure, { groupSize: 2, singleRooms: 1 })
    const ben = traveller(departure, { groupSize: 3 })
    const cy = traveller(departure, { groupSize: 2 })
    const [dee, eve] = [traveller(departure), traveller(departure)]
    const guests = { ana, ben, cy, dee, eve }
    const newMail = await watchMail({
      [STAFF_INBOX]: 'staff',
      ...Object.fromEntries(Object.entries(guests).map(([name, { email }]) => [email, name])),
    })
    const expectMail = async (...lines: string[]) => expect(await newMail()).toEqual(lines.sort())
    const on = (daysBefore: number, ...lines: string[]) => {
      goTo(daysBefore)
      return expectMail(...lines)
    }

    await ana.book()
    expect(await availability(departure)).toMatchObject({ toGuarantee: 2 })
    await ben.book('paypal')
    await cy.book()
    await dee.book('paypal')
    expect(await availability(departure)).toMatchObject({ status: 'full', toGuarantee: 0 })
    await join(departure, 1, eve.email)
    await expectMail(
      ...toEach(['ana', 'ben', 'cy', 'dee'], 'Your booking is confirmed'),
      ...['€870', '€1,305', '€870', '€435'].map((paid) => `staff: New booking: ${paid} paid`),
      'staff: Ion Rusu joined the waiting list',
      'eve: Confirm your place on the waiting list',
    )

    // Dee asks on the last day of the 90% tier, and staff act once it has ended.
    goTo(91)
    await dee.byLink('POST', 'cancel', { refundCents: 39_150 })
    await expectMail('dee: We have your request to cancel', 'staff: A traveller asks to cancel')
    goTo(88)
    await asStaff('POST', `/bookings/${dee.id}/cancel`, {})
    await expectMail('dee: Your booking is cancelled', 'eve: Seats have come free: Test tour')
    await dee.act('approve-refund')
    await expectMail('dee: We are refunding €391.50')
    expect((await availability(departure)).status).toBe('full')

    goTo(87)
    eve.body.offerToken = await offerTokenOf((await records('waiting-list', { departure }))[0])
    await eve.book()
    await expectMail('eve: Your booking is confirmed', 'staff: New booking: €435 paid')

    const going = ['ana', 'ben', 'cy', 'eve']
    const { balanceDueDate } = await ana.booking()
    await on(68)
    await on(67, ...toEach(going, `Your balance is due on 11 August ${balanceDueDate.slice(0, 4)}`))
    expect([await ana.payByLink(), await ben.payByLink('paypal')]).toEqual([223_000, 304_500])
    await on(
      61,
      ...['ana: We have received €2,230', 'staff: Balance paid: €2,230'],
      ...['ben: We have received €3,045', 'staff: Balance paid: €3,045'],
    )
    await on(60, ...toEach(['cy', 'eve'], 'Your balance is now due'))
    await cy.transfer(203_000)
    await on(59, 'cy: We have received €2,030', 'staff: A payment of €2,030 is recorded')
    await on(58, 'eve: Your balance is overdue')
    await eve.payByLink('paypal')
    await on(31, 'eve: We have received €1,015', 'staff: Balance paid: €1,015')

    for (const index of [0, 1]) await ana.fillIn(index, passport)
    await cy.fillIn(1, passport)
    await on(30, ...toEach(['ben', 'cy', 'eve'], 'We need your travel details'))
    await on(15)
    await on(14, ...toEach(going, 'Preparing for Test tour'))
    await on(8)
    await on(7, ...toEach(going, 'Your coordinator for Test tour'))
    await on(3)
    await on(2, ...toEach(going, 'Where we meet'))
    await on(0)

    const money = {}
    for (const [name, guest] of Object.entries(guests)) {
      const { dueCents, returningCents, needsAttention } = await guest.booking()
      expect([dueCents, returningCents, needsAttention]).toEqual([0, 0, false])
      money[name] = (await guest.ledger()).map(([, cents]) => cents)
    }
    expect(money).toEqual({
      ana: [87_000, 223_000],
      ben: [130_500, 304_500],
      cy: [87_000, 203_000],
      dee: [43_500, -39_150],
      eve: [43_500, 101_500],
    })
    const books = { ...(await shop.stripe.books()), ...(await shop.paypal.books()) }
    let atProviders = 0
    for (const { id } of Object.values(guests)) {
      for (const { providerId } of await records('payment-attempts', { booking: id }))
        atProviders += books[providerId].chargedCents - books[providerId].refundedCents
    }
    // Eight seats, one single room and Dee's cancellation charge, less Cy's transfer.
    expect(atProviders).toBe(8 * 145_000 + 20_000 + 4350 - 203_000)

    // The tour's last day is five days after its first.
    await on(-34)
    expect((await ana.booking()).travellers).toMatchObject([passport, passport])
    await on(-35)
    const kept = {
      id: expect.any(String),
      name: passport.name,
      roomSharing: passport.roomSharing,
      answers: [],
    }
    expect((await ana.booking()).travellers).toEqual([{ ...kept, isBooker: true }, kept])
    expect((await cy.booking()).travellers[1]).toEqual(kept)

    const { json } = await asOwner('POST', '/personal-data/erase', { email: ana.email })
    expect([json.waiting, json.held.filter(({ count }) => count)]).toEqual([[], []])
    const erased = await ana.booking()
    expect(erased).toMatchObject({ name: 'Erased', priceCents: 310_000, paidCents: 310_000 })
    expect(JSON.stringify(erased)).not.toMatch(/Nino|\+995|@/)
    expect(await ana.ledger()).toHaveLength(2)
    await expectMail()
  }, 120_000)
}
