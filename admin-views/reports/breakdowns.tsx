import { knownCountries } from '@/features/reports/advice'
import { count } from '@/lib/words'
import { Bars } from '../panels/bars'
import { Panel } from '../panels/panel'
import {
  figuresOf,
  inquiriesLink,
  is,
  UNVERIFIED,
  VERIFIED,
  visitsLink,
  type Reports,
} from './figures'

type Props = { reports: Reports; title: string; top?: number }

const NO_INQUIRIES = 'No inquiries in this period.'

const visitFields = {
  deviceTypes: 'deviceType',
  countries: 'country',
  pageViews: 'pagesVisited',
  sources: 'source',
  tourInterests: 'tourInterests',
}

export function VisitsBy({
  reports,
  title,
  top = 10,
  by,
}: Props & { by: keyof typeof visitFields }) {
  const { stats } = reports.visitors
  const stored = (label: string) =>
    by === 'tourInterests'
      ? (reports.inquiries.tours.find((tour) => tour.title === label)?.id ?? null)
      : label === 'Unknown'
        ? null
        : label
  const bars = Object.entries(stats[by])
    .sort(([, a], [, b]) => b - a)
    .slice(0, top)
    .map(([label, value]) => ({
      label,
      value,
      href: visitsLink(reports, is(visitFields[by], stored(label))),
    }))
  return (
    <Panel title={title}>
      <Bars bars={bars} whole={stats.totalVisitors} empty="Nothing in this period." />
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
  const rows = by === 'source' ? inquiries.sources : knownCountries(inquiries)
  const bars = rows.slice(0, top).map(({ name, count }) => ({
    label: name ?? 'Unknown Source',
    value: count,
    href: inquiriesLink(reports, is(by, name)),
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
