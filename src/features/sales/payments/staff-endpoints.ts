import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { openRestore } from '@/features/platform/backup/restore-hold'
import { requiredLine } from '@/lib/base/input'
import { MAX_CENTS } from '@/lib/base/money'
import { endpoint, recordAction } from '@/lib/cms/endpoint'
import { confirmByHand } from './confirm-by-hand'
import { markAsSeen } from './mark-as-seen'
import { recordTransfer } from './record-transfer'
import { requestRefund } from './request-refund'

const AMOUNT = 'Enter an amount above zero.'
const money = z.object({
  amountCents: z.int(AMOUNT).min(1, AMOUNT).max(MAX_CENTS, AMOUNT),
  key: requiredLine('The request’s key', 100),
})

const idIn = (req: PayloadRequest) => req.routeParams?.id

export const bookingStaffEndpoints = [
  recordAction('confirm', confirmByHand, 'The booking is confirmed.'),
  recordAction('mark-seen', markAsSeen, 'Noted.'),
  endpoint({
    method: 'post',
    path: '/:id/transfer',
    allow: 'staff',
    body: money.extend({
      method: z.enum(['transfer', 'cash'], 'Choose transfer or cash.').default('transfer'),
    }),
    handle: async (req, transfer) => {
      const { status, needsAttention } = await recordTransfer(req, idIn(req), transfer)
      return {
        status,
        message: needsAttention
          ? 'The payment is recorded, and the booking needs your decision.'
          : 'The payment is recorded.',
      }
    },
  }),
  endpoint({
    method: 'post',
    path: '/:id/refund',
    allow: 'owner',
    body: money.extend({ reason: requiredLine('A reason', 200) }),
    handle: async (req, { key, ...refund }) => {
      await requestRefund(req, idIn(req), { ...refund, requestKey: key })
      return {
        message: (await openRestore(req))
          ? 'The refund goes out once the check after the restore is confirmed.'
          : 'The refund is on its way.',
      }
    },
  }),
]
