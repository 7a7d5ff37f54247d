import { expect, test } from 'vitest'
import { receiptRows } from '@/features/sales/bookings/describe'
import { addDays } from '@/lib/base/day'
import { booked, datedDeparture, goTo, START } from '../../../support/journey'
import { asOwner, asStaff, newRequest, runAllJobs, runJobs, shop } from '../../../support/shop'
import { inShort } from '../../../support/statement'

async function receiptOf(guest) {
  const req = await newRequest()
  const booking = await guest.booking()
  const rows = await receiptRows(req, booking)
  return rows.map(([label, value]) => `${label.replace(/, (due )?\d+ \w+ \d{4}.*/, '')} ${value}`)
}

const refundToday = async (guest) =>
  (await guest.act('cancel', { preview: true })).json.preview.proposedRefundCents

const reschedule = (guest, days: number) =>
  asStaff('PATCH', `/departures/${guest.departure}`, {
    startDate: addDays(START, days),
    endDate: addDays(START, days + 5),
  })

export function statements() {
  test('a receipt adds up while €100 of goodwill is on its way, and after', async () => {
    const guest = await booked({ groupSize: 2 }, { priceCents: 145_000 })
    await guest.refund(10_000)
    const price = ['Seat, 2 × €1,450 €2,900', 'Goodwill −€100', 'Full price €2,800', 'Payment €870']
    expect(await receiptOf(guest)).toEqual([...price, 'Being refunded €100', 'Balance €2,030'])
    await runJobs()
    expect(await receiptOf(guest)).toEqual([...price, 'Refund −€100', 'Balance €2,030'])
    expect((await inShort(guest)).schedule).toEqual(['06-12: 770', '08-11: 2030'])
  })

  test('goodwill that is dropped leaves the statement as it was', async () => {
    const guest = await booked({}, {}, 'paypal')
    const before = await inShort(guest)
    await shop.paypal.setFaults({ refunds: 'refuse' })
    await guest.refund(10_000)
    await runJobs()
    await asOwner('POST', `/refunds/${(await guest.refunds())[0].id}/drop`, {})
    expect(await inShort(guest)).toEqual(before)
  })

  test.each([
    ['one traveller', (guest) => guest.drop(1, { approve: true }), 3000, ['Seat: 1000']],
    [
      'everyone',
      (guest) => guest.act('cancel', { approve: true }),
      6000,
      ['Seat, 2 × €1,000: 2000', 'Booking cancelled: -2000'],
    ],
  ])(
    'a charge kept for cancelling %s shows, until it is refunded',
    async (_, cancel, cents, lines) => {
      const guest = await booked({ groupSize: 2 })
      await cancel(guest)
      await runJobs()
      const { due } = await inShort(guest)
      expect((await inShort(guest)).lines).toEqual([
        ...lines,
        `Cancellation charge: ${cents / 100}`,
      ])
      await guest.refund(cents)
      await runJobs()
      expect(await inShort(guest)).toMatchObject({ lines, due, refunding: 0 })
      expect((await guest.booking()).keptCents).toBe(0)
    },
  )

  test('a dispute takes a cancelled booking’s charge away, and winning it brings it back', async () => {
    const guest = await booked()
    goTo(10)
    await guest.act('cancel', { approve: true })
    const id = await shop.stripe.openDispute(guest.paymentId)
    await shop.stripe.releaseWebhooks()
    expect(await guest.statement()).toMatchObject({ totalCents: 0, dueCents: 0 })
    await shop.stripe.closeDispute(id, 'won')
    await shop.stripe.releaseWebhooks()
    expect(await guest.statement()).toMatchObject({ totalCents: 30_000, dueCents: 0 })
  })

  test('moving to a cheaper date and back leaves neither a refund nor a balance', async () => {
    const guest = await booked()
    await guest.payByLink()
    await guest.act('move', { departureId: await datedDeparture({ priceCents: 80_000 }, 7) })
    await guest.act('move', { departureId: guest.departure })
    expect(await inShort(guest)).toMatchObject({ lines: ['Seat: 1000'], refunding: 0, due: 0 })
    expect((await guest.booking()).proposedRefundCents).toBeNull()
  })

  test('a move keeps a request to cancel, and its refund', async () => {
    const guest = await booked()
    await guest.byLink('POST', 'cancel', {})
    await guest.act('move', { departureId: await datedDeparture({}, -100) })
    expect((await guest.booking()).cancellationRequest).toMatchObject({ refundCents: 27_000 })
    expect(await refundToday(guest)).toBe(27_000)
  })

  test('bringing a departure forward worsens neither the refund nor the due date', async () => {
    const guest = await booked()
    await reschedule(guest, -40)
    await guest.act('accept-dates')
    expect(await refundToday(guest)).toBe(27_000)
    expect((await inShort(guest)).schedule).toEqual(['06-12: 300', '08-11: 700'])
    await reschedule(guest, -70)
    await guest.act('accept-dates')
    expect(await refundToday(guest)).toBe(27_000)
    expect((await inShort(guest)).schedule).toEqual(['06-12: 300', '08-01: 700'])
    await reschedule(guest, 30)
    await guest.act('accept-dates')
    goTo(70)
    expect(await refundToday(guest)).toBe(27_000)
    expect((await inShort(guest)).schedule).toEqual(['06-12: 300', '09-10: 700'])
  })

  test('nor does a move from a departure that we cancel, while a move that they asked for follows the new date', async () => {
    const [ours, theirs] = [await booked(), await booked()]
    const earlier = await datedDeparture({}, -40)
    await asOwner('POST', `/departures/${ours.departure}/cancel`, {
      choices: { [ours.id]: earlier },
    })
    await runAllJobs()
    await ours.act('accept-dates')
    await theirs.act('move', { departureId: earlier })
    expect([await refundToday(ours), await refundToday(theirs)]).toEqual([27_000, 15_000])
  })
}
