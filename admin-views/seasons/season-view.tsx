import type { PayloadRequest } from 'payload'
import { DEPARTURE_LIST } from '@/features/catalog/departures/addresses'
import { monthsOf } from '@/features/office/seasons/calendar'
import { comingSeason, seasonOf, yearIn } from '@/features/office/seasons/queries'
import { sumBy } from '@/lib/base/lists'
import { count } from '@/lib/base/words'
import { operatorDay } from '@/lib/env/operator-day'
import { LinkButton } from '../panels/link-button'
import { staffView } from '../panels/staff-view'
import { Month } from './month'
import { YearLinks } from './year-links'
import './seasons.css'

async function render({ payload }: PayloadRequest, _: string[], query: Record<string, unknown>) {
  const year = yearIn(query.year) ?? (await comingSeason(payload))
  const trips = await seasonOf(payload, year)
  const running = trips.filter(({ state }) => state !== 'cancelled')
  const seats = sumBy(running, ({ departure }) => departure.capacity)
  const months = monthsOf(year, trips)
  const inUse = months.map(({ rows }) => rows.length > 0)
  return (
    <>
      <div className="ct-departure-tools">
        <YearLinks path="/admin/season" year={year} />
        <div className="ct-row">
          <LinkButton label="Show as a list" href={DEPARTURE_LIST} />
          {trips.length ? (
            <LinkButton label={`Copy to ${year + 1}`} href={`/admin/copy-dates?year=${year}`} />
          ) : (
            <LinkButton
              label={`Copy from ${year - 1}`}
              href={`/admin/copy-dates?year=${year - 1}`}
            />
          )}
        </div>
      </div>
      <p>
        {trips.length
          ? `${count(running.length, 'departure')} in ${year}, with ${sumBy(running, ({ sold }) => sold)} of ${count(seats, 'seat')} sold.`
          : `There are no departures in ${year}. Add one in the list, or copy them from ${year - 1}.`}
      </p>
      {months.slice(inUse.indexOf(true), inUse.lastIndexOf(true) + 1).map((month) => (
        <Month key={month.first} {...month} today={operatorDay()} />
      ))}
    </>
  )
}

export const SeasonView = staffView({
  title: 'Season calendar',
  intro: 'When each trip runs, and how full it is.',
  allow: 'staff',
  render,
})
