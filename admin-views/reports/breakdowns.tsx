import { knownCountries } from '@/features/office/reports/advice'
import { topSources, type Row } from '@/features/office/reports/top-sources'
import { channels } from '@/lib/base/traffic/channels'
import { count } from '@/lib/base/words'
import { Bars } from '../panels/bars'
import { Panel } from '../panels/panel'
import {
  figuresOf,
  inquiriesLink,
  is,
  isNoneOf,
  isOneOf,
  UNVERIFIED,
  VERIFIED,
  visitsLink,
  type Reports,
} from './figures'

type Props = { reports: Reports; title: string; top?: number }

const NO_INQUIRIES = 'No inquiries in this period.'
const NO_VISITS = 'Nothing in this period.'

const largestFirst = (counts: Record<string, number>) =>
  Object.entries(counts)
    .map(([name, count]) => ({ name, count }))
    .sort((a, b) => b.count - a.count)

const visitFields = {
  deviceTypes: 'deviceType',
  countries: 'country',
  pageViews: 'pagesVisited',
  tourInterests: 'tourInterests',
}

export function VisitsBy({
  reports,
  title,
  top = 10,
  by,
}: Props & { by: keyof typeof visitFields }) {
  const { stats } = reports.visitors
  const stored = (label: string | null) =>
    by === 'tourInterests'
      ? (reports.inquiries.tours.find((tour) => tour.title === label)?.id ?? null)
      : label === 'Unknown'
        ? null
        : label
  const rows = largestFirst(stats[by])
  const bars = rows.slice(0, top).map(({ name, count }) => ({
    label: name,
    value: count,
    href: visitsLink(reports, is(visitFields[by], stored(name))),
  }))
  return (
    <Panel title={title}>
      <Bars bars={bars} whole={stats.totalVisitors} empty={NO_VISITS} />
    </Panel>
  )
}

export function VisitsBySource({ reports, title, top = 10 }: Props) {
  const { stats, spellings } = reports.visitors
  const stored = (name: string | null) => spellings[String(name)] ?? []
  const rows = topSources(largestFirst(stats.sources), top, stats.totalVisitors)
  const bars = rows.map(({ name, count, except }) => ({
    label: String(name),
    value: count,
    href: visitsLink(
      reports,
      except
        ? ['source', 'not_in', except.flatMap(stored).join()]
        : isOneOf('source', stored(name)),
    ),
  }))
  return (
    <Panel title={title}>
      <Bars bars={bars} whole={stats.totalVisitors} empty={NO_VISITS} />
    </Panel>
  )
}

export function VisitsByChannel({ reports, title }: Props) {
  const { stats } = reports.visitors
  const bars = Object.entries(channels)
    .map(([key, label]) => ({
      label,
      value: stats.channels[key] ?? 0,
      href: visitsLink(reports, is('channel', key)),
    }))
    .filter(({ value }) => value)
    .sort((a, b) => b.value - a.value)
  const unknown = bars.reduce((rest, { value }) => rest - value, stats.totalVisitors)
  return (
    <Panel title={title}>
      <Bars bars={bars} whole={stats.totalVisitors} empty={NO_VISITS} />
      {unknown > 0 && (
        <p className="ct-muted">The channel of {count(unknown, 'older visit')} is not known.</p>
      )}
    </Panel>
  )
}

export function InquiriesByTour({ reports, title }: Props) {
  const { general, totalInquiries } = reports.inquiries
  const rest = {
    label: 'General Inquiries',
    value: general,
    href: inquiriesLink(reports, is('tour', null)),
  }
  return (
    <Panel title={title}>
      <Bars
        bars={[...figuresOf(reports).tours, rest]}
        whole={totalInquiries}
        empty={NO_INQUIRIES}
      />
    </Panel>
  )
}

export function Verification({ reports, title }: Props) {
  const { totalInquiries, verifiedEmails } = reports.inquiries
  const rest = totalInquiries - verifiedEmails
  const bars = [
    { label: 'Verified', value: verifiedEmails, href: inquiriesLink(reports, VERIFIED) },
    { label: 'Unverified', value: rest, href: inquiriesLink(reports, UNVERIFIED) },
  ]
  return (
    <Panel title={title}>
      <Bars bars={bars} whole={totalInquiries} empty={NO_INQUIRIES} />
      <p className="ct-muted">{count(rest, 'contact needs', 'contacts need')} email verification</p>
    </Panel>
  )
}

export function InquiriesBy({
  reports,
  title,
  top = 10,
  by,
}: Props & { by: 'source' | 'country' }) {
  const { inquiries } = reports
  const rows: Row[] =
    by === 'source'
      ? topSources(inquiries.sources, top, inquiries.totalInquiries)
      : knownCountries(inquiries).slice(0, top)
  const bars = rows.map(({ name, count, except }) => ({
    label: name ?? 'Unknown Source',
    value: count,
    href: inquiriesLink(reports, ...(except ? isNoneOf(by, except) : [is(by, name)])),
  }))
  const unplaced = by === 'country' && inquiries.countries.find(({ name }) => !name)?.count
  return (
    <Panel title={title}>
      <Bars
        bars={bars}
        whole={inquiries.totalInquiries}
        empty={inquiries.totalInquiries ? 'None has a country.' : NO_INQUIRIES}
      />
      {Boolean(unplaced) && (
        <p className="ct-muted">
          The country of {count(Number(unplaced), 'inquiry', 'inquiries')} is not known.
        </p>
      )}
    </Panel>
  )
}
