import { OVERDUE } from '@/features/office/books/money-due'
import { addMonths, formatMonth } from '@/lib/base/day'
import { Panel } from '../panels/panel'
import { Table } from '../panels/table'
import { amountLink } from './links'
import { MoneyChart } from './money-chart'

type Month = { month: string; amountCents: number; feeCents?: number }

export const monthName = (month: string) => (month === OVERDUE ? 'Overdue' : formatMonth(month))

/** Nov ’27 */
export const shortMonth = (day: string) => `${formatMonth(day).slice(0, 3)} ’${day.slice(2, 4)}`

const MAX_GAP = 24

/** Adds the empty months between the others, so that a chart's bars are evenly spaced in time. */
const withoutGaps = (months: Month[]) =>
  months.flatMap((each, index) => {
    const next = months[index + 1]?.month
    if (!next || each.month === OVERDUE) return each
    const gap = Array.from({ length: MAX_GAP }, (_, step) =>
      addMonths(`${each.month}-01`, step + 1).slice(0, 7),
    ).filter((month) => month < next)
    return [each, ...gap.map((month) => ({ month, amountCents: 0 }))]
  })

type Props = {
  title: string
  note: string
  empty: string
  months: Month[]
  hrefOf: (month: string) => string
}

/** An amount for each month, as a chart and as a table. Both lead to that month's records. */
export function MonthsPanel({ title, note, empty, months, hrefOf }: Props) {
  const bars = withoutGaps(months).map(({ month, amountCents }) => ({
    label: monthName(month),
    tick: month === OVERDUE ? 'Overdue' : shortMonth(month),
    amountCents,
    href: hrefOf(month),
    isBad: month === OVERDUE,
  }))
  const hasFees = months.some(({ feeCents }) => feeCents)
  return (
    <Panel title={title}>
      <p className="ct-muted">{months.length ? note : empty}</p>
      {months.length > 0 && (
        <>
          <MoneyChart name={title} bars={bars} />
          <details className="ct-numbers">
            <summary>The figures</summary>
            <Table
              label={`${title}: the figures`}
              rows={months}
              empty=""
              columns={{
                Month: ({ month }) => monthName(month),
                Amount: ({ month, amountCents }) => amountLink(hrefOf(month), amountCents),
                ...(hasFees && {
                  Fees: ({ month, feeCents }: Month) => amountLink(hrefOf(month), feeCents ?? 0),
                }),
              }}
            />
          </details>
        </>
      )}
    </Panel>
  )
}
