import { expect, test } from 'vitest'
import { addDays } from '@/lib/base/day'
import { auditOf, booked, datedDeparture, goTo, START } from '../../../support/journey'
import {
  asOwner,
  asStaff,
  availability,
  CLERK,
  mailsOf,
  records,
  runAllJobs,
  shop,
  STAFF_INBOX,
  traveller,
} from '../../../support/shop'
import { join } from '../../../support/waiting'

const callOff = (departure: string, choices) =>
  asOwner('POST', `/departures/${departure}/cancel`, { choices })

export function cancelledDepartures() {
  test('the choices are stored, and whichever process runs next carries each out once', async () => {
    const refunded = await booked({}, { capacity: 4 })
    const { departure } = refunded
    const moved = await traveller(departure, { groupSize: 2 }).book('paypal')
    const target = await datedDeparture({ priceCents: 150_000 }, 90)
    goTo(20)
    const paying = traveller(departure)
    await paying.start()
    await join(departure, 1)
    expect((await callOff(departure, { [refunded.id]: 'refund' })).status).toBe(400)
    expect(await availability(departure)).toBeDefined()
    await callOff(departure, { [refunded.id]: 'refund', [moved.id]: target })
    expect(await availability(departure)).toBeUndefined()
    expect((await refunded.booking()).status).toBe('confirmed')
    await shop.stripe.pay(paying.paymentId)

    await Promise.all([runAllJobs(), runAllJobs()])
    goTo(19)
    await runAllJobs()
    for (const guest of [refunded, paying])
      expect(await guest.booking()).toMatchObject({ status: 'cancelled', paidCents: 0 })
    expect(await refunded.ledger()).toEqual([
      ['charge', 30_000],
      ['refund', -30_000],
    ])
    expect(await moved.booking()).toMatchObject({ departure: target, dueCents: 140_000 })
    expect(await refunded.mails('booking-cancellation')).toHaveLength(1)
    expect(await moved.mails('booking-change')).toHaveLength(1)
    const [party] = await records('waiting-list', { departure })
    expect(await mailsOf(party.id, 'departure-cancellation')).toHaveLength(1)
    expect(await mailsOf(party.id, 'waiting-list-offer')).toEqual([])
    expect(await auditOf(departure)).toEqual([['cancel', STAFF_INBOX]])
    expect(await auditOf(moved.id)).toEqual([['move', STAFF_INBOX]])
  })

  test('a move whose seats have gone goes to staff, and cancelling then refunds in full', async () => {
    const guest = await booked()
    const target = await datedDeparture({ capacity: 1 }, 90)
    goTo(20)
    await callOff(guest.departure, { [guest.id]: target })
    await traveller(target).hold()
    await runAllJobs()
    expect(await guest.booking()).toMatchObject({ status: 'confirmed', needsAttention: true })
    expect((await guest.byLink('POST', 'pay/stripe')).status).toBe(409)
    await guest.act('cancel', { approve: true })
    expect(await guest.refunds()).toMatchObject([{ amountCents: 30_000 }])
  })

  test('a booking that staff move before the job comes is left where they put it', async () => {
    const guest = await booked()
    await callOff(guest.departure, { [guest.id]: 'refund' })
    await guest.act('move', { departureId: await datedDeparture() })
    await runAllJobs()
    expect(await guest.booking()).toMatchObject({ status: 'confirmed', paidCents: 30_000 })
  })

  test('a late transfer cannot be seated on a cancelled departure', async () => {
    const departure = await datedDeparture()
    const guest = traveller(departure)
    await guest.hold()
    goTo(100)
    await runAllJobs()
    await callOff(departure, {})
    await guest.transfer(30_000)
    expect((await guest.act('confirm')).json.message).toMatch(/departure is cancelled/)
  })

  test('new dates tell the travellers, and move the deadlines and the reminders', async () => {
    const guest = await booked({}, { bookingDeadline: addDays(START, -10) })
    const edit = (data) => asStaff('PATCH', `/departures/${guest.departure}`, data)
    await edit({ capacity: 9 })
    const { json } = await edit({ startDate: addDays(START, 30), endDate: addDays(START, 35) })
    expect(json.doc.bookingDeadline).toBe(addDays(START, 20))
    expect((await guest.booking()).balanceDueDate).toBe(addDays(START, -30))
    expect(await guest.mails('booking-change')).toMatchObject([
      { text: expect.stringContaining('9–14 November'), attachments: [{ filename: 'tour.ics' }] },
    ])
    expect(await auditOf(guest.departure)).toEqual([['reschedule', CLERK]])
    for (const [daysBefore, sent] of [
      [60, 0],
      [30, 1],
    ]) {
      goTo(daysBefore)
      await runAllJobs()
      expect(await guest.mails('reminder-balanceDue')).toHaveLength(sent)
    }
    await edit({ endDate: addDays(START, 36) })
    expect((await guest.booking()).formerDates).toContain('10–15 October')
    await edit({ startDate: START, endDate: addDays(START, 5) })
    expect((await guest.booking()).formerDates).toBeNull()
  })
}
