import type { PayloadRequest } from 'payload'
import type { z } from 'zod'
import { audit } from '@/features/platform/audit/record'
import { Refusal } from '@/lib/base/errors'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { inTransaction } from '@/lib/db/transaction'
import { operatorDay } from '@/lib/env/operator-day'
import { formatAmount } from './cost-rules'
import type { costPayment } from './schema'

/** The amount paid becomes the actual cost, so that it no longer follows the number of travellers. */
export const markPaid = (
  req: PayloadRequest,
  id: unknown,
  { actualCents, actualRate, paidDate, updatedAt }: z.output<typeof costPayment>,
) =>
  inTransaction(req, async () => {
    const cost = await findOrRefuse(req, 'costs', id)
    if (cost.paidDate) throw new Refusal(409, 'This cost is already marked as paid.')
    if (updatedAt && updatedAt !== cost.updatedAt)
      throw new Refusal(409, 'This cost has been changed meanwhile. Check it, and try again.')
    await req.payload.update({
      collection: 'costs',
      id: cost.id,
      data: { actualCents, paidDate: paidDate || operatorDay(), ...(actualRate && { actualRate }) },
      depth: 0,
      req,
    })
    const summary = `A cost of ${formatAmount(actualCents, cost.currency)} marked as paid`
    await audit(req, { action: 'cost-paid', summary, record: cost.id })
  })
