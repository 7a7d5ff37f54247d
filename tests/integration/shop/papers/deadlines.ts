import { Types } from 'mongoose'
import { expect, test } from 'vitest'
import { modelOf, untypedCollection } from '@/lib/db/model'
import { up as dateRefunds } from '@/migrations/2026-12-31-refund-dates'
import { done, enteredBooking } from '../../../support/desk'
import { asStaff, newDeparture, shop, traveller } from '../../../support/shop'
import { OCTOBER, on, onToday } from './scene'

export function deadlines() {
  test('counts a refund’s 14 days from the request, through approval to paying by hand', async () => {
    on('2031-03-01')
    const guest = await enteredBooking({}, OCTOBER)
    await guest.transfer(30_000)
    await guest.byLink('POST', 'cancel', {})
    on('2031-03-04')
    expect(await onToday('Requests to cancel', guest.id)).toContain(
      '11 days left, until 15 March 2031',
    )
    await guest.act('cancel')
    on('2031-03-15')
    expect(await onToday('Refunds for the owner to approve', guest.id)).toContain(
      'today is the last day',
    )
    await done(guest, 'approve-refund')
    on('2031-03-17')
    expect(await onToday('Failed refunds, and refunds to pay by hand', guest.id)).toContain(
      '2 days past the last day, 15 March 2031',
    )
  })

  test('shows a refund that has not reached the provider after an hour', async () => {
    on('2031-03-01')
    const guest = await traveller(await newDeparture(OCTOBER)).book()
    await guest.refund(5000)
    await modelOf(shop.payload, 'refunds').collection.updateMany(
      {},
      { $set: { createdAt: new Date('2031-03-01T10:00Z') } },
    )
    const task = () => onToday('Refunds that are slow to go through', guest.id)
    expect(await task()).toBeUndefined()
    on('2031-03-02')
    expect(await task()).toBe('Waiting to be sent · 13 days left, until 15 March 2031')
  })

  test('a refund that waited before the upgrade is dated by its cancellation', async () => {
    const guest = await traveller(await newDeparture()).book()
    await guest.act('cancel')
    const createdAt = new Date('2026-01-05T10:00Z')
    await untypedCollection(shop.payload, 'audit-log').updateMany(
      { record: guest.id },
      { $set: { createdAt } },
    )
    await untypedCollection(shop.payload, 'bookings').updateOne(
      { _id: new Types.ObjectId(guest.id) },
      { $unset: { refundOwedAt: 1 } },
    )
    await dateRefunds({ payload: shop.payload } as never)
    expect((await guest.booking()).refundOwedAt).toBe(createdAt.toISOString())
  })

  test('keeps to the minimum and the day that a contract promised, whatever is edited later', async () => {
    on('2031-08-11')
    const departure = await newDeparture({ ...OCTOBER, minimumGroup: 4, minimumGroupDays: 35 })
    await traveller(departure).book()
    await asStaff('PATCH', `/departures/${departure}`, { minimumGroup: 8, minimumGroupDays: null })
    expect(await onToday('Under the minimum group', departure)).toBe(
      '1 of the 4 needed. To cancel it: 16 days left, until 27 August 2031',
    )
  })

  test('looks as far ahead as the longest notice in a contract', async () => {
    on('2031-05-24')
    const departure = await newDeparture({ ...OCTOBER, minimumGroup: 4, minimumGroupDays: 120 })
    await traveller(departure).book()
    await asStaff('PATCH', `/departures/${departure}`, { minimumGroupDays: null })
    expect(await onToday('Under the minimum group', departure)).toContain('until 3 June 2031')
  })

  test('counts down to the last day for cancelling a small group, until it is large enough', async () => {
    on('2031-08-11')
    const departure = await newDeparture({ ...OCTOBER, minimumGroup: 3 })
    await traveller(departure, { groupSize: 2 }).book()
    const task = () => onToday('Under the minimum group', departure)
    expect(await task()).toBeUndefined()
    on('2031-09-08')
    expect(await task()).toBe(
      '2 of the 3 needed. To cancel it: 3 days left, until 11 September 2031',
    )
    await traveller(departure).book()
    expect(await task()).toBeUndefined()
  })
}
