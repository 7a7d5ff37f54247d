import { Link } from '@payloadcms/ui'
import type { FunnelRow } from '@/features/office/reports/funnel'
import type { InquiryReport } from '@/features/office/reports/inquiries'
import { formatEuros } from '@/lib/base/money'
import { withCommas } from '@/lib/base/words'
import type { Condition } from '../panels/figures'
import { Loaded } from '../panels/loaded'
import { Panel } from '../panels/panel'
import { Table } from '../panels/table'
import { bookingsLink, createdLink, is, isOneOf, visitsLink, type Reports } from './figures'
import { useFunnel } from './use-reports'

type Records = 'visits' | 'tourPages' | 'inquiries' | 'bookings'
type Props = {
  reports: Reports
  by: string
  rows: FunnelRow[]
  where: (row: FunnelRow, inquiries: InquiryReport) => Record<Records, Condition[]>
}

const links: Record<Records, typeof visitsLink> = {
  visits: visitsLink,
  tourPages: visitsLink,
  inquiries: (reports, ...more) => createdLink(reports, 'inquiries', ...more),
  bookings: bookingsLink,
}

function FunnelTable({ reports, by, rows, where }: Props) {
  const step = (
    name: Exclude<keyof FunnelRow, 'key' | 'name' | 'spellings'>,
    records: Records,
    ...more: Condition[]
  ) =>
    function Step(row: FunnelRow) {
      const value = row[name]
      if (value === null) return '–'
      const text = name === 'paidCents' ? formatEuros(value) : withCommas(value)
      if (!value || row.key === '') return text
      const conditions = [...where(row, reports.inquiries)[records], ...more]
      return (
        <Link href={links[records](reports, ...conditions)} prefetch={false}>
          {text}
        </Link>
      )
    }
  return (
    <Panel title={`Funnel by ${by.toLowerCase()}`}>
      <div className="ct-numbers">
        <Table
          label={`Steps for each ${by.toLowerCase()}`}
          rows={rows}
          empty="Nothing in this period."
          columns={{
            [by]: ({ name }) => name,
            Visits: step('visits', 'visits'),
            'Tour page': step('tourPages', 'tourPages'),
            Inquiries: step('inquiries', 'inquiries'),
            Checkouts: step('checkouts', 'bookings'),
            Paid: step('paid', 'bookings', is('status', 'confirmed')),
            'Paid so far': step('paidCents', 'bookings'),
          }}
        />
      </div>
    </Panel>
  )
}

const ofTour: Props['where'] = ({ key: id }) => ({
  visits: [],
  tourPages: [is('tourInterests', id)],
  inquiries: [is('tour', id)],
  bookings: [is('departure.tour', id)],
})

const ofOrigin =
  (field: 'source' | 'channel'): Props['where'] =>
  ({ key, spellings }, { tours }) => {
    const matches = (path: string) => (spellings ? isOneOf(path, spellings) : is(path, key))
    return {
      visits: [matches(field)],
      tourPages: [matches(field), ['tourInterests', 'in', tours.map(({ id }) => id).join()]],
      inquiries: [matches(`origin.${field}`)],
      bookings: [matches(`origin.${field}`)],
    }
  }

export function Funnel({ reports }: { reports: Reports }) {
  const answer = useFunnel()
  return (
    <Loaded heading="Error Loading Analytics" sources={[['Failed to fetch data', answer]]}>
      <FunnelTable reports={reports} by="Tour" rows={answer.data?.byTour ?? []} where={ofTour} />
      <FunnelTable
        reports={reports}
        by="Channel"
        rows={answer.data?.byChannel ?? []}
        where={ofOrigin('channel')}
      />
      <FunnelTable
        reports={reports}
        by="Source"
        rows={answer.data?.bySource ?? []}
        where={ofOrigin('source')}
      />
      <p className="ct-muted">
        Only the date filter applies to the funnels. An inquiry or booking has a source and a
        channel only if its visitor consented. A booking counts on the day its checkout began, or on
        the day of its first payment if that was earlier, with all that has been paid on it.
      </p>
    </Loaded>
  )
}
