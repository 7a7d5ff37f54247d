import { notFound } from 'next/navigation'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { OVERDUE } from '@/features/office/books/money-due'
import { formatDay, formatDayRange } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { period as periodSchema, type Period } from '@/lib/base/period'
import { withCommas } from '@/lib/base/words'
import { isId } from '@/lib/cms/relation'
import { Facts } from '../panels/facts'
import { staffView } from '../panels/staff-view'
import { departureHref, link, recordsHref } from './links'
import { monthName } from './months'
import { recordLists } from './record-lists'

const PAGE_SIZE = 200

const listSchema = z.object({
  of: z.enum(['entries', 'revenue', 'due', 'held']).default('entries'),
  month: z.union([z.literal(OVERDUE), z.string().regex(/^\d{4}-(0[1-9]|1[0-2])$/)]).optional(),
  departure: z.string().refine(isId).optional(),
  page: z.coerce.number().int().min(1).default(1),
})

function periodName({ from, to }: Period) {
  if (from && to) return formatDayRange(from, to)
  return from ? `Since ${formatDay(from)}` : to && `Until ${formatDay(to)}`
}

async function render(req: PayloadRequest, _: string[], query: Record<string, unknown>) {
  const list = listSchema.safeParse(query).data
  const period = periodSchema.safeParse(query).data
  if (!list || !period) notFound()
  const { of, month, page, departure: id } = list
  const departure = id
    ? ((await req.payload.findByID({
        collection: 'departures',
        id,
        depth: 0,
        disableErrors: true,
      })) ?? notFound())
    : undefined
  const { title, totals, records, table } = await recordLists[of]({
    ...{ req, period, month, departure },
    onPage: (rows) => rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
  })
  const pages = Math.ceil(records / PAGE_SIZE)
  const pageLink = (number: number, label: string) =>
    link(recordsHref(of, { ...period, month, departure: id, page: String(number) }), label)
  const amounts = Object.entries(totals).map(([name, cents]) => [name, formatEuros(cents)])
  return (
    <>
      <div className="ct-stack">
        <h2>{title}</h2>
        <p>
          {departure && link(departureHref(departure.id), departure.name)}
          {month ? monthName(month) : periodName(period)}
        </p>
      </div>
      <div className="ct-box ct-sums">
        <Facts facts={{ ...Object.fromEntries(amounts), Records: withCommas(records) }} />
      </div>
      {table}
      <div className="ct-row">
        {page > 1 && pageLink(page - 1, 'Previous page')}
        {pages > 1 && <span className="ct-muted">{`Page ${page} of ${pages}`}</span>}
        {page < pages && pageLink(page + 1, 'Next page')}
        <span className="ct-end">{link('/admin/finance', 'Back to Finance')}</span>
      </div>
    </>
  )
}

export const RecordsView = staffView({
  title: 'Finance',
  intro: 'The records behind a figure.',
  allow: 'owner',
  render,
})
