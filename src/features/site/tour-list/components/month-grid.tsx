import type { Offer } from '@/features/catalog/departures/offer'
import { addDays, addMonths, daysBetween } from '@/lib/base/day'

const WEEKDAYS = [...'MTWTFSS']

/** A month's days, with those marked on which a tour starts or runs. The list beside it says the same. */
export function MonthGrid({ month, offers }: { month: string; offers: Offer[] }) {
  const first = `${month}-01`
  const days = Array.from({ length: daysBetween(first, addMonths(first, 1)) }, (_, index) =>
    addDays(first, index),
  )
  function markOf(day: string) {
    if (offers.some(({ startDate }) => startDate === day)) return 'starts'
    return offers.some(({ startDate, endDate }) => startDate < day && day <= endDate)
      ? 'runs'
      : undefined
  }
  const column = new Date(first).getUTCDay() || 7
  return (
    <div className="month-grid" aria-hidden translate="no">
      {WEEKDAYS.map((letter, index) => (
        <b key={index}>{letter}</b>
      ))}
      {days.map((day, index) => (
        <span key={day} className={markOf(day)} {...(!index && { style: { gridColumn: column } })}>
          {index + 1}
        </span>
      ))}
    </div>
  )
}
