import { Button, Link } from '@payloadcms/ui'
import type { Lead } from '@/features/office/reports/inquiries'
import { count } from '@/lib/base/words'
import { formatMoment } from '../panels/format-moment'
import { Loaded } from '../panels/loaded'
import { Badge } from '../panels/panel'
import { useUrlState } from '../panels/use-url-state'
import { useTimeZone } from '../times/zone'
import { DeleteInquiry } from './delete-inquiry'
import { cameFrom, type Reports } from './figures'
import { useLeads } from './use-reports'

type DisplayOptions = { brief?: boolean; deletable?: boolean }

function LeadRow({ lead, brief, deletable }: DisplayOptions & { lead: Lead }) {
  const timeZone = useTimeZone()
  const source = lead.source ?? 'Unknown Source'
  const facts = [
    lead.email ?? 'No email',
    !brief && lead.phone,
    lead.created_at ? formatMoment(lead.created_at, timeZone) : 'N/A',
    brief ? source.replace(/ Page$/, '') : source,
    !brief && lead.trafficSource && `source: ${cameFrom(lead.trafficSource, lead.channel)}`,
  ]
  return (
    <li>
      <div className="ct-row">
        <Link href={`/admin/collections/inquiries/${lead.id}`} prefetch={false}>
          <b>{lead.name || 'No name'}</b>
        </Link>
        <AddressBadge {...{ lead, brief }} />
        {deletable && <DeleteInquiry id={lead.id} name={lead.name} />}
      </div>
      <span className="ct-muted">{facts.filter(Boolean).join(' · ')}</span>
      {!brief && lead.message && <p className="ct-message">{lead.message}</p>}
    </li>
  )
}

function AddressBadge({ lead, brief }: DisplayOptions & { lead: Lead }) {
  if (lead.emailVerified) return <Badge tone="good">Verified</Badge>
  if (!brief) return <Badge>Unverified</Badge>
  if (lead.email && !lead.verificationStatus) return <Badge>Pending</Badge>
  if (lead.verificationStatus === 'invalid') return <Badge tone="bad">Invalid address</Badge>
  if (lead.verificationStatus === 'disposable')
    return <Badge tone="warning">Disposable address</Badge>
  return <Badge>Unverified</Badge>
}

function Pages({ page, hasMore }: { page: number; hasMore: boolean }) {
  const urlState = useUrlState()
  const turn = (label: string, to: number, possible: boolean) => (
    <Button
      buttonStyle="secondary"
      margin={false}
      disabled={!possible}
      onClick={() => urlState.change({ page: to > 1 ? String(to) : undefined }, 'push')}
    >
      {label}
    </Button>
  )
  return (
    <div className="ct-row">
      {turn('Newer', page - 1, page > 1)}
      <span>Page {page}</span>
      {turn('Older', page + 1, hasMore)}
    </div>
  )
}

type Props = DisplayOptions & { reports: Reports; newest?: number; refreshMs?: number }

/** The newest few inquiries, or all of them a page at a time. */
export function LeadList({ reports, newest, refreshMs, ...display }: Props) {
  const answer = useLeads(refreshMs)
  const { inquiries = [], page = 1, hasMore = false } = answer.data ?? {}
  const outside = reports.inquiries.allInquiries - reports.inquiries.totalInquiries
  return (
    <Loaded heading="Error Loading Dashboard" sources={[['Failed to fetch inquiries', answer]]}>
      {inquiries.length ? (
        <ul className="ct-records">
          {inquiries.slice(0, newest).map((lead) => (
            <LeadRow key={lead.id} lead={lead} {...display} />
          ))}
        </ul>
      ) : (
        <p className="ct-muted">No inquiries found</p>
      )}
      {!newest && (page > 1 || hasMore) && <Pages {...{ page, hasMore }} />}
      {!newest && outside > 0 && (
        <p className="ct-muted">
          {count(outside, 'other inquiry lies', 'other inquiries lie')} outside this period. Choose
          “All time” to see everything.
        </p>
      )}
    </Loaded>
  )
}
