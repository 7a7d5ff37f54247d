import { noticeEnd } from '@/features/sales/bookings/refund-rules'
import { policyOf } from '@/features/sales/bookings/rules'
import { earlierOf, laterOf, scheduleOf, tidied } from '@/features/sales/statement/schedule'
import { addDays, daysBetween, type Day } from '@/lib/base/day'
import type { Booking } from '@/payload-types'

type Change = { from: Day; to: Day; today: Day; isOurs: boolean }

/**
 * A booking's terms after its first day has changed. The due dates follow the tour, but never into
 * the past. A change of ours never worsens them: nothing falls due sooner, unless the tour would
 * have begun by then, and a refund still counts notice to the day first promised.
 */
export function termsAfterChange(booking: Booking, { from, to, today, isOurs }: Change) {
  const notTooSoon = (day: Day, before: Day) =>
    laterOf(day, earlierOf(before, isOurs ? laterOf(to, today) : today))
  const before = booking.balanceDueDate
  const balanceDueDate = notTooSoon(addDays(to, -policyOf(booking).balanceDaysBefore), before)
  const shift = daysBetween(before, balanceDueDate)
  const schedule = scheduleOf(booking).map((each, index) =>
    index ? { ...each, dueDate: notTooSoon(addDays(each.dueDate, shift), each.dueDate) } : each,
  )
  const promised = noticeEnd(booking, { startDate: from })
  // One traveller's share of a request to cancel is worked out later, from the same two days.
  const keepsNotice = (isOurs || Boolean(booking.cancellationRequest?.at)) && promised > to
  return {
    balanceDueDate,
    schedule: tidied(schedule),
    termsStartDate: keepsNotice ? promised : null,
  }
}
