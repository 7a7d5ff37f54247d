import type { PayloadRequest } from 'payload'
import { DEPARTURE_LIST } from '@/features/catalog/departures/addresses'
import { formatDates } from '@/features/catalog/departures/offer'
import { aYearOn, canBeCopied } from '@/features/office/seasons/copy-rules'
import { seasonOf, yearIn } from '@/features/office/seasons/queries'
import { count } from '@/lib/base/words'
import { hasRole } from '@/lib/cms/access'
import { idOf } from '@/lib/cms/relation'
import { operatorDay } from '@/lib/env/operator-day'
import { LinkButton } from '../panels/link-button'
import { staffView } from '../panels/staff-view'
import { CopyForm } from './copy-form'
import type { Source } from './use-copy-plan'
import { YearLinks } from './year-links'
import './seasons.css'

async function render(req: PayloadRequest, _: string[], query: Record<string, unknown>) {
  const today = operatorDay()
  const year = yearIn(query.year) ?? Number(today.slice(0, 4))
  const season = (await seasonOf(req.payload, year)).filter(({ departure }) =>
    departure.startDate.startsWith(String(year)),
  )
  const sources = season
    .filter(({ departure }) => canBeCopied(departure))
    .map(({ departure, title, sold, state }): Source => {
      const isCancelled = state === 'cancelled'
      return {
        id: departure.id,
        tour: idOf(departure.tour),
        title,
        startDate: departure.startDate,
        dates: formatDates(departure),
        priceCents: departure.priceCents,
        outcome: isCancelled ? 'Cancelled' : `${sold} of ${departure.capacity} sold`,
        isSuggested: !isCancelled && aYearOn(departure.startDate, 'weekday') > today,
      }
    })
  const leftOut = season.length - sources.length
  return (
    <>
      <div className="ct-departure-tools">
        <YearLinks path="/admin/copy-dates" year={year} />
        <LinkButton label="Back to the list" href={DEPARTURE_LIST} />
      </div>
      {sources.length ? (
        <CopyForm key={year} {...{ year, sources }} mayCopyCosts={hasRole(req.user, 'owner')} />
      ) : (
        <p>There is nothing to copy from {year}. Choose another year.</p>
      )}
      {leftOut > 0 && (
        <p className="ct-muted">
          Left out: {count(leftOut, 'departure that is', 'departures that are')} unlisted or
          private.
        </p>
      )}
    </>
  )
}

export const CopyView = staffView({
  title: 'Copy to next year',
  intro: 'Choose the year to copy from, and check each new date and price.',
  allow: 'staff',
  render,
})
