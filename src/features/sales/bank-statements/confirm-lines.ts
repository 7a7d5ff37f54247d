import type { PayloadRequest } from 'payload'
import { alertsOf, alertTextOn } from '@/features/sales/bookings/alerts'
import { withoutMail } from '@/features/sales/bookings/booking-mail'
import { withBooking } from '@/features/sales/bookings/save-booking'
import { recordTransfer } from '@/features/sales/payments/record-transfer'
import { answerFor, Refusal } from '@/lib/base/errors'
import { withLock } from '@/lib/base/lock'
import { formatEuros } from '@/lib/base/money'
import type { Booking } from '@/payload-types'
import { confirmedSoFar, countAnother } from './counter'
import type { PlannedLine } from './plan-statement'
import type { BankLine, Transfer } from './recognise'
import type { LineResult } from './report'

/** The `shown` of each ticked line, by its row. */
export type Ticks = Record<string, string>

type Expected = { revision?: number; count: number }

const CHANGED = 'The line or its booking has changed since you looked. Check it again.'
const BUSY = 'Someone else confirmed a statement at the same moment. Check this line again.'
const NO_LINE = 'This row is not money that came in.'
const UNKNOWN = 'It may not have been stored. Check this line again: it cannot count twice.'

const record = (req: PayloadRequest, transfer: Transfer, { revision, count }: Expected) =>
  withBooking(req, transfer.booking, async (before) => {
    if (!(await countAnother(req, count))) throw new Refusal(409, BUSY)
    if (before.revision !== revision) throw new Refusal(409, CHANGED)
    const { key, layout, days, named, amountCents, day } = transfer
    const after = await recordTransfer(req, before.id, {
      amountCents,
      date: day,
      key: `statement ${count + 1} ${key.slice(0, 6)}`,
      bankLine: { key, layout, days, named } satisfies BankLine,
    })
    return { before, after }
  })

function whatFollowed(before: Booking, after: Booking) {
  const alert = after.needsAttention ? alertsOf(after).at(-1) : undefined
  const due = after.dueCents ?? 0
  return [
    'Recorded.',
    after.status === 'confirmed' && before.status !== 'confirmed' && 'The booking is confirmed.',
    alert && `It needs your decision: ${alertTextOn(after, alert)}`,
    !alert && (due > 0 ? `${formatEuros(due)} is still to pay.` : 'It is paid in full.'),
  ]
    .filter(Boolean)
    .join(' ')
}

/**
 * Records each ticked line that is still as it was shown, in a transaction of its own. The file is
 * planned again first, by the same function that made the preview.
 */
export const confirmLines = (
  req: PayloadRequest,
  plan: () => Promise<PlannedLine[]>,
  { ticks, mail }: { ticks: Ticks; mail: boolean },
) =>
  withLock('bank statement', async () => {
    let count = await confirmedSoFar(req)
    const ticked = (await plan()).filter(({ preview }) => preview.row in ticks)
    // Recording a line raises its booking's revision, which must not refuse the booking's next line.
    const revisions = new Map<string | undefined, number>()

    async function confirm({ preview, transfer, revision: planned }: PlannedLine) {
      if (preview.state === 'recorded')
        return { outcome: 'already-recorded', message: preview.reason } as const
      if (preview.shown !== ticks[preview.row])
        return { outcome: 'not-recorded', message: CHANGED } as const
      const revision = revisions.get(transfer.booking) ?? planned
      const work = () => record(req, transfer, { revision, count })
      try {
        const { before, after } = await (mail ? work() : withoutMail(req, work))
        count++
        revisions.set(after.id, after.revision)
        const needsAttention = Boolean(after.needsAttention)
        return {
          outcome: 'recorded',
          message: whatFollowed(before, after),
          needsAttention,
        } as const
      } catch (error) {
        const { status, message } = answerFor(error)
        if (status >= 500) req.payload.logger.error({ err: error }, 'A statement’s line failed')
        return { outcome: 'not-recorded', message: status < 500 ? message : UNKNOWN } as const
      }
    }

    const results = new Map<number, LineResult>()
    for (const line of ticked) {
      const { row, booking, amountCents } = line.preview
      results.set(row, { row, booking, amountCents, ...(await confirm(line)) })
    }
    return Object.keys(ticks)
      .map(Number)
      .map(
        (row): LineResult => results.get(row) ?? { row, outcome: 'not-recorded', message: NO_LINE },
      )
  })
