import { Link } from '@payloadcms/ui'
import type { VisitorReport } from '@/features/office/reports/visitors'
import { count } from '@/lib/base/words'
import { formatMoment } from '../panels/format-moment'
import { Badge } from '../panels/panel'
import { useTimeZone } from '../times/zone'
import { cameFrom, minutesAndSeconds } from './figures'

const joined = (parts: (string | null)[], mark = ' · ') => parts.filter(Boolean).join(mark)

export function VisitList({
  visits,
  brief,
}: {
  visits: VisitorReport['recentSessions']
  brief?: boolean
}) {
  const timeZone = useTimeZone()
  if (!visits.length) return <p className="ct-muted">No visits yet.</p>
  return (
    <ul className="ct-records">
      {visits.map((visit) => (
        <li key={visit.id}>
          <div className="ct-row">
            <Link href={`/admin/collections/sessions/${visit.id}`} prefetch={false}>
              <b>{joined([visit.browser, brief ? null : visit.os, visit.deviceType])}</b>
            </Link>
            {visit.active ? (
              <Badge tone="good">Active Now</Badge>
            ) : (
              <span className="ct-muted">{formatMoment(visit.timestamp, timeZone)}</span>
            )}
          </div>
          <span className="ct-muted">
            {joined([
              count(visit.pageViews, 'page'),
              minutesAndSeconds(visit.timeOnSite),
              visit.currentPage && `on ${visit.currentPage}`,
            ])}
          </span>
          {!brief && (
            <span className="ct-muted">
              {joined([
                joined([visit.city, visit.country], ', '),
                visit.source && `source: ${cameFrom(visit.source, visit.channel)}`,
                `scrolled ${visit.scrollDepth}%`,
                visit.screenResolution,
                joined(visit.pagesVisited, ', '),
              ])}
            </span>
          )}
          {visit.tourInterests.length > 0 && (
            <div className="ct-row">
              {visit.tourInterests.map((tour) => (
                <Badge key={tour}>{tour}</Badge>
              ))}
            </div>
          )}
        </li>
      ))}
    </ul>
  )
}
