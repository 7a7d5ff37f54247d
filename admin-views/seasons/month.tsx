import { Link } from '@payloadcms/ui'
import type { CSSProperties } from 'react'
import { departurePath } from '@/features/catalog/departures/addresses'
import { formatDates } from '@/features/catalog/departures/offer'
import type { DepartureSummary } from '@/features/catalog/departures/summaries'
import type { monthsOf } from '@/features/office/seasons/calendar'
import { formatMonth, weekdayOf, type Day } from '@/lib/base/day'
import { DepartureBadge, SeatsSold } from '../departures/standing'

type Props = ReturnType<typeof monthsOf<DepartureSummary>>[number] & { today: Day }

/** The days and the bars are a picture of what each row also says in words. */
export function Month({ first, days, rows, today }: Props) {
  const name = formatMonth(first)
  if (!rows.length)
    return (
      <section className="ct-month ct-month-empty">
        <h2>{name}</h2>
        <p className="ct-muted">No departures</p>
      </section>
    )
  const firstSaturday = days.findIndex((day) => weekdayOf(day) === 'Saturday')
  const style = { '--days': days.length, '--saturday': firstSaturday } as CSSProperties
  return (
    <section className="ct-month" aria-label={name} style={style}>
      <div className="ct-month-row">
        <h2>{name}</h2>
        <div className="ct-days ct-day-names" aria-hidden>
          {days.map((day, index) => (
            <span key={day} data-weekday={weekdayOf(day)} data-today={day === today || undefined}>
              <small>{weekdayOf(day)[0]}</small>
              {index + 1}
            </span>
          ))}
        </div>
      </div>
      <ul>
        {rows.map((row) => {
          const { departure, title, state, sold, from, to } = row
          const bar = {
            gridColumn: `${from} / ${to + 1}`,
            '--sold': `${state === 'cancelled' ? 0 : (100 * sold) / departure.capacity}%`,
          }
          return (
            <li key={departure.id} className="ct-month-row" data-state={state}>
              <div className="ct-month-trip">
                <Link href={departurePath(departure.id)} prefetch={false}>
                  <b>{title}</b>, <span>{formatDates(departure)}</span>
                </Link>
                {state !== 'cancelled' && <SeatsSold {...row} />}
                <DepartureBadge state={state} />
              </div>
              <div className="ct-days ct-trip-days" aria-hidden>
                <span style={bar} />
              </div>
            </li>
          )
        })}
      </ul>
    </section>
  )
}
