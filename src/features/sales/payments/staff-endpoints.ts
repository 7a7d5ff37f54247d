import { z } from 'zod'
import { openRestore } from '@/features/platform/backup/restore-hold'
import { bookingAction } from '@/features/sales/bookings/action-endpoint'
import { controls } from '@/features/sales/bookings/schema'
import { RECORDED_METHODS } from '@/features/sales/ledger/labels'
import { optionalDay, optionalLine, requiredLine } from '@/lib/base/input'
import { MAX_CENTS } from '@/lib/base/money'
import { recordAction } from '@/lib/cms/endpoint'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { confirmByHand } from './confirm-by-hand'
import { markAsSeen } from './mark-as-seen'
import { recordTransfer } from './record-transfer'
import { repeatWarning } from './repeat-warning'
import { requestRefund } from './request-refund'

const AMOUNT = 'Enter an amount above zero.'
const money = controls.extend({
  amountCents: z.int(AMOUNT).min(1, AMOUNT).max(MAX_CENTS, AMOUNT),
  key: requiredLine('The request’s key', 100),
})

export const bookingStaffEndpoints = [
  recordAction('mark-seen', markAsSeen, 'Noted.'),
  bookingAction({
    name: 'confirm',
    allow: 'staff',
    body: controls,
    act: (req, { id }) => confirmByHand(req, id),
    message: 'The booking is confirmed.',
  }),
  bookingAction({
    name: 'transfer',
    allow: 'staff',
    body: money.extend({
      method: z.enum(RECORDED_METHODS, 'Choose transfer, cash or elsewhere.').default('transfer'),
      date: optionalDay('The date'),
      note: optionalLine('The note', 500),
    }),
    warn: (req, { id }, { amountCents }) => repeatWarning(req, id, amountCents),
    act: (req, { id }, transfer) => recordTransfer(req, id, transfer),
    message: async (req, id) =>
      (await findOrRefuse(req, 'bookings', id)).needsAttention
        ? 'The payment is recorded, and the booking needs your decision.'
        : 'The payment is recorded.',
  }),
  bookingAction({
    name: 'refund',
    allow: 'owner',
    body: money.extend({ reason: requiredLine('A reason', 200) }),
    act: (req, { id }, { key, amountCents, reason }) =>
      requestRefund(req, id, { amountCents, reason, requestKey: key }),
    message: async (req) =>
      (await openRestore(req))
        ? 'The refund goes out once the check after the restore is confirmed.'
        : 'The refund is on its way.',
  }),
]
