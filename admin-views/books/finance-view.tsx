import { Banner } from '@payloadcms/ui'
import type { PayloadRequest } from 'payload'
import { financeReport, type FinanceReport } from '@/features/office/books/finance'
import { OVERDUE } from '@/features/office/books/money-due'
import { siteMode } from '@/features/platform/trade-mode/rules'
import { earlierOf, laterOf } from '@/features/sales/statement/schedule'
import { addDays, addMonths } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { period as periodSchema, type Period } from '@/lib/base/period'
import { count } from '@/lib/base/words'
import { operatorDay } from '@/lib/env/operator-day'
import { Figures, type Figure } from '../panels/figures'
import { Panel, Panels } from '../panels/panel'
import { staffView } from '../panels/staff-view'
import { ExportForm } from './export-form'
import { financeHref, link, recordsHref } from './links'
import { MarginByDeparture, MarginByTour } from './margin-panels'
import { MonthsPanel } from './months'
import { PeriodForm } from './period-form'

/** This month and the eleven before it, and all coming departures. */
const usualPeriod = () => ({ from: addMonths(`${operatorDay().slice(0, 7)}-01`, -11), to: '' })

function lastQuarter() {
  const today = operatorDay()
  const monthsIn = (Number(today.slice(5, 7)) - 1) % 3
  const start = addMonths(`${today.slice(0, 7)}-01`, -monthsIn)
  return { from: addMonths(start, -3), to: addDays(start, -1) }
}

function partOfMonth(month: string, { from, to }: Period) {
  const first = `${month}-01`
  const last = addDays(addMonths(first, 1), -1)
  return { from: laterOf(first, from), to: earlierOf(last, to || last) }
}

function figuresOf({ period, received, due, held, margin }: FinanceReport): Figure[] {
  const overdue = due.months.find(({ month }) => month === OVERDUE)
  return [
    {
      label: 'Received',
      value: formatEuros(received.totalCents),
      note: 'In the period, less refunds',
      href: recordsHref('entries', period),
    },
    {
      label: 'Payment fees',
      value: formatEuros(received.feeCents),
      note: received.unknownFees
        ? `${count(received.unknownFees, 'fee')} not known yet`
        : 'In the period',
      href: recordsHref('entries', period),
    },
    {
      label: 'Margin',
      value: formatEuros(margin.marginCents),
      note: `Of ${count(margin.departures.length, 'departure')} starting in the period`,
      href: `${financeHref(period)}#tours`,
    },
    {
      label: 'Still due',
      value: formatEuros(due.totalCents),
      note: overdue ? `Today, with ${formatEuros(overdue.amountCents)} overdue` : 'Today',
      href: recordsHref('due'),
    },
    {
      label: 'Held for travellers',
      value: formatEuros(held.totalCents),
      note: 'Today, for trips not yet run',
      href: recordsHref('held'),
    },
  ]
}

async function render(req: PayloadRequest, _: string[], query: Record<string, unknown>) {
  const asked = periodSchema.safeParse(query)
  const period = asked.data?.from || asked.data?.to ? asked.data : usualPeriod()
  const report = await financeReport(req.payload, period)
  const showsAll = query.rows === 'all'
  const foreign = report.received.entriesInOtherCurrencies
  return (
    <div className="ct-sections">
      {siteMode() !== 'live' && (
        <Banner type="info">This site is not live, so trial and demo records count here.</Banner>
      )}
      {asked.error && (
        <Banner type="error">{asked.error.issues[0]?.message} The usual period is shown.</Banner>
      )}
      <div className="ct-row ct-period">
        <PeriodForm key={period.from + period.to} {...period} />
        <a className="ct-end" href="#export">
          Export for the accountant
        </a>
      </div>
      <Figures figures={figuresOf(report)} />
      {foreign > 0 && (
        <p className="ct-muted">
          Not counted:{' '}
          {link(
            '/admin/collections/payments?where[currency][not_equals]=eur',
            count(foreign, 'ledger entry', 'ledger entries'),
          )}{' '}
          in other currencies than euros.
        </p>
      )}
      <MonthsPanel
        title="Money received"
        note="Payments less refunds and disputes, before fees."
        empty="No money moved in this period."
        months={report.received.months}
        hrefOf={(month) => recordsHref('entries', partOfMonth(month, period))}
      />
      <Panels>
        <MonthsPanel
          title="Money still due"
          note="On confirmed bookings, by the month in which it is due."
          empty="Every confirmed booking is paid."
          months={report.due.months}
          hrefOf={(month) => recordsHref('due', { month })}
        />
        <MonthsPanel
          title="Travellers’ money held"
          note="Paid for trips not yet run, by the month in which they start."
          empty="You hold no money for a coming trip."
          months={report.held.months}
          hrefOf={(month) => recordsHref('held', { month })}
        />
      </Panels>
      <MarginByTour {...report} showsAll={showsAll} />
      <MarginByDeparture {...report} showsAll={showsAll} tour={String(query.tour)} />
      <div id="export">
        <Panel title="Export for the accountant">
          <p className="ct-muted">
            One zip: a workbook of payments, invoices, costs and margins, and the invoices as PDFs.
          </p>
          <ExportForm
            key={period.from + period.to}
            {...(period.from && period.to ? period : lastQuarter())}
          />
        </Panel>
      </div>
    </div>
  )
}

export const FinanceView = staffView({
  title: 'Finance',
  intro: 'What came in, what is still to come, and what each trip earns.',
  allow: 'owner',
  render,
})
