import type { PayloadRequest } from 'payload'
import { dayPaid } from '@/features/sales/ledger/entries'
import { RECORDED_METHODS } from '@/features/sales/ledger/labels'
import { formatDay } from '@/lib/base/day'
import { formatEuros, sumOf } from '@/lib/base/money'
import { withAnd } from '@/lib/base/words'
import type { Payment } from '@/payload-types'

/** The payments that staff recorded on a booking and have not corrected. */
async function recordedPayments(req: PayloadRequest, booking: string) {
  const { docs } = await req.payload.find({
    collection: 'payments',
    where: { booking: { equals: booking }, provider: { in: [...RECORDED_METHODS] } },
    sort: ['paidAt', 'id'],
    showHiddenFields: true,
    depth: 0,
    pagination: false,
    req,
  })
  const isCorrected = ({ providerId }: Payment) =>
    docs.some((each) => each.kind === 'correction' && each.providerId === providerId)
  return docs.filter((entry) => entry.kind === 'charge' && !isCorrected(entry))
}

const describe = (entry: Payment) =>
  `${formatEuros(entry.amountCents)} of ${formatDay(dayPaid(entry))}${entry.bankLine ? ' from a bank statement' : ''}`

/**
 * Says if a payment that staff are about to record may be in the ledger, whole or in parts. Dates
 * cannot rule that out, because staff often leave the date at today.
 */
export async function repeatWarning(req: PayloadRequest, booking: string, amountCents: number) {
  const all = await recordedPayments(req, booking)
  const same = sumOf(all) === amountCents ? all : all.filter((it) => it.amountCents === amountCents)
  return same.length
    ? `It may be recorded already: this booking has ${withAnd(same.map(describe))}. Record it only if it is a further payment.`
    : undefined
}
