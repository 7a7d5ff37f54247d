import { z } from 'zod'
import { DATE_ORDERS } from '@/features/sales/booking-files/report'
import { optionalLine } from '@/lib/base/input'
import { endpoint, parseInput } from '@/lib/cms/endpoint'
import { jsonRecord, readUpload, tableOptions, yesOrNo } from '@/lib/cms/table-upload'
import { operatorDay } from '@/lib/env/operator-day'
import { confirmLines } from './confirm-lines'
import { MEANINGS, type Meaning } from './meanings'
import { planStatement } from './plan-statement'
import { readStatement } from './read-statement'
import { MAX_CONFIRMED, type StatementPreview, type StatementResult } from './report'
import { searchBookings } from './search-bookings'

const meanings = Object.keys(MEANINGS) as Meaning[]
const BAD_COLUMNS = `columns must be JSON such as {"C": {"as": "ignore"}}, where "as" is one of ${meanings.join(', ')}.`
const BAD_BOOKINGS = 'bookings must be JSON that gives a booking’s id for a row: {"7": "…"}.'
const BAD_TICKS = 'confirm must be JSON that gives a line’s "shown" for its row: {"7": "…"}.'

const byRow = (value: z.ZodString, error: string) =>
  jsonRecord(value, error)
    .refine((rows) => Object.keys(rows).every((row) => /^[1-9]\d{0,6}$/.test(row)), error)
    .refine(
      (rows) => Object.keys(rows).length <= MAX_CONFIRMED,
      `Confirm at most ${MAX_CONFIRMED} lines at a time.`,
    )

const options = tableOptions.extend({
  columns: jsonRecord(
    z.strictObject({ as: z.enum(meanings, BAD_COLUMNS) }, BAD_COLUMNS),
    BAD_COLUMNS,
  ).optional(),
  dateOrder: z.enum(DATE_ORDERS, 'dateOrder must be day-first or month-first.').optional(),
  bookings: byRow(
    z.string(BAD_BOOKINGS).regex(/^[0-9a-f]{24}$/, BAD_BOOKINGS),
    BAD_BOOKINGS,
  ).optional(),
  confirm: byRow(z.string(BAD_TICKS), BAD_TICKS).optional(),
  mail: yesOrNo('mail').default(true),
})

export const bankStatementEndpoints = [
  endpoint({
    method: 'post',
    path: '/statement',
    allow: 'staff',
    handle: async (req): Promise<StatementPreview | StatementResult> => {
      const { fields, bytes } = await readUpload(req)
      const { preview, bookings = {}, confirm, mail, ...choice } = parseInput(options, fields)
      const statement = await readStatement(bytes, choice, operatorDay())
      const plan = () => planStatement(req, statement, bookings)
      if (confirm && !preview)
        return { results: await confirmLines(req, plan, { ticks: confirm, mail }) }
      return { ...statement, lines: (await plan()).map((line) => line.preview) }
    },
  }),
  endpoint({
    method: 'post',
    path: '/statement/bookings',
    allow: 'staff',
    body: z.object({ search: optionalLine('The search', 200) }),
    handle: async (req, { search }) => ({ bookings: await searchBookings(req, search) }),
  }),
]
