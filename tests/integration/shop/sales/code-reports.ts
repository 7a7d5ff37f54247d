import { expect, test } from 'vitest'
import { hasDiscountCodes } from '@/features/office/reports/discount-codes'
import { deleteExpired } from '@/features/office/retention/delete-expired'
import { done } from '../../../support/desk'
import { datedDeparture, goTo } from '../../../support/journey'
import {
  asOwner,
  asStaff,
  DAY,
  passTime,
  records,
  runJobs,
  shop,
  traveller,
} from '../../../support/shop'

const codes = async (query = 'dateFrom=2020-01-01') =>
  (await asStaff('GET', `/analytics/discount-codes?${query}`)).json.codes

export function codeReports() {
  test('it counts what each code brought, also after retention', async () => {
    expect(await hasDiscountCodes(shop.payload)).toBe(false)
    const { id } = (await asStaff('POST', '/discount-codes', { code: 'Spring', percent: 10 })).json
      .doc
    expect(await hasDiscountCodes(shop.payload)).toBe(true)
    const departure = await datedDeparture()
    const withCode = (groupSize: number) => {
      const guest = traveller(departure, { groupSize })
      guest.body.discountCode = 'spring'
      return guest
    }
    const three = await withCode(3).book()
    const cancelled = await withCode(1).book()
    const lapsed = withCode(1)
    await lapsed.hold()
    await traveller(departure).book()
    const travellerId = (await three.booking()).travellers[2].id
    await done(three, 'cancel', { travellerId, keepMoney: true })
    await done(cancelled, 'cancel', { refundCents: 20_000, reason: 'As agreed' })
    passTime(DAY)
    await runJobs()

    // 30% of €900 is paid for each of three seats, and €70 is kept of a fourth.
    const figures = {
      checkouts: 3,
      bookings: 1,
      seats: 2,
      discountCents: 20_000,
      revenueCents: 88_000,
    }
    expect(await codes()).toEqual([{ id, code: 'SPRING', ...figures }])
    expect(await codes('dateFrom=2020-01-01&dateTo=2020-12-31')).toEqual([])

    goTo(-5 * 365)
    const { months } = (await asOwner('GET', '/retention')).json
    const { counts } = (await asOwner('POST', '/retention/preview', { months })).json
    await asOwner('POST', '/retention', { months, counts })
    await deleteExpired(shop.payload)
    expect(await records('bookings', { id: lapsed.id })).toEqual([])
    expect(await codes()).toEqual([{ id, code: 'SPRING', ...figures }])
  })
}
