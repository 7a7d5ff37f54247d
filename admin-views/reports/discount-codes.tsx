import { Link } from '@payloadcms/ui'
import type { CodeRow } from '@/features/office/reports/discount-codes'
import { formatEuros } from '@/lib/base/money'
import { withCommas } from '@/lib/base/words'
import type { Condition } from '../panels/figures'
import { Loaded } from '../panels/loaded'
import { Panel } from '../panels/panel'
import { Table } from '../panels/table'
import { bookingsLink, is, type Reports } from './figures'
import { useDiscountCodes } from './use-reports'

export function DiscountCodes({ reports }: { reports: Reports }) {
  const answer = useDiscountCodes()
  const figure = (name: Exclude<keyof CodeRow, 'id' | 'code'>, ...more: Condition[]) =>
    function Figure(row: CodeRow) {
      const text = name.endsWith('Cents') ? formatEuros(row[name]) : withCommas(row[name])
      if (!row[name]) return text
      return (
        <Link href={bookingsLink(reports, is('discountCode', row.id), ...more)} prefetch={false}>
          {text}
        </Link>
      )
    }
  const confirmed = is('status', 'confirmed')
  return (
    <Loaded heading="Error Loading Analytics" sources={[['Failed to fetch data', answer]]}>
      <Panel title="What each code brought">
        <div className="ct-numbers">
          <Table
            label="Figures for each discount code"
            rows={answer.data?.codes ?? []}
            empty="No code was used in this period."
            columns={{
              Code: ({ code }) => code,
              Revenue: figure('revenueCents'),
              Bookings: figure('bookings', confirmed),
              Seats: figure('seats', confirmed),
              'Discount given': figure('discountCents', confirmed),
              Checkouts: figure('checkouts'),
            }}
          />
        </div>
      </Panel>
      <p className="ct-muted">
        Only the date filter applies. Bookings, seats and discounts are those that are confirmed
        now. Revenue is what has been paid so far, less refunds, so it includes a charge kept from a
        cancellation. Checkouts include those that were never paid.
      </p>
    </Loaded>
  )
}
