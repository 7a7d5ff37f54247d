import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import type { Period } from '@/lib/base/period'
import { hasRole } from '@/lib/cms/access'
import { csvResponse } from '@/lib/tables/csv-response'
import { paidDuring } from './entries'
import { entryIds } from './entry-rows'
import { paymentColumns, paymentRows } from './payment-rows'

/** Only owners see fees. Staff get the same columns, so that one program can read either file. */
const withoutFees = { ...paymentColumns, Fee: () => undefined, 'Fee note': () => undefined }

export async function exportLedger(req: PayloadRequest, period: Period) {
  const from = period.from || 'start'
  const to = period.to || 'today'
  const ids = await entryIds(req.payload, paidDuring(period))
  await audit(req, { action: 'export', summary: `The ledger from ${from} to ${to}` })
  return csvResponse(
    `ledger-${from}-to-${to}.csv`,
    hasRole(req.user, 'owner') ? paymentColumns : withoutFees,
    paymentRows(req.payload, ids),
  )
}
