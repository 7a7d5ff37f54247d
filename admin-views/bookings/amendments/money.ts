import { movableInstalments } from '@/features/sales/amendments/move-due-date'
import { paidLessRefundsCents } from '@/features/sales/bookings/rules'
import { paymentMethods } from '@/features/sales/ledger/labels'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { operatorDay } from '@/lib/env/operator-day'
import type { Offered } from '../amendment-menu'
import {
  action,
  amount,
  isAmendable,
  otherRefund,
  takesMail,
  type Offers,
  type Situation,
} from './situation'

const recordPayment = (situation: Situation): Offered => ({
  ...action(situation, 'transfer'),
  canMail: takesMail(situation.booking) && situation.booking.status !== 'cancelled',
  label: 'Record a payment',
  step: 'record-payment',
  place: situation.booking.status === 'cancelled' ? 'Money' : 'common',
  note: 'It is written into the ledger, where only a reversing entry can correct it.',
  inputs: [
    amount,
    {
      name: 'method',
      label: 'Paid by',
      type: 'select',
      required: true,
      initial: 'transfer',
      options: (['transfer', 'cash', 'elsewhere'] as const).map((value) => ({
        value,
        label: paymentMethods[value],
      })),
    },
    { name: 'date', label: 'Paid on', type: 'day', required: true, initial: operatorDay() },
    { name: 'note', label: 'Note on the payment', type: 'text', hint: 'For staff only.' },
  ],
})

const approveRefund = (situation: Situation): Offered => ({
  ...action(situation, 'approve-refund'),
  label: 'Approve the refund',
  step: 'approve-refund',
  place: 'Money',
  note: `The proposed refund is ${formatEuros(situation.booking.proposedRefundCents ?? 0)}. It goes back the way it came.`,
  inputs: otherRefund,
})

const refund = (situation: Situation): Offered => ({
  ...action(situation, 'refund'),
  label: 'Refund',
  step: 'refund',
  place: 'Money',
  note: 'Gives money back without cancelling. The booker does not owe it again.',
  inputs: [amount, { name: 'reason', label: 'Reason', type: 'text', required: true }],
})

const label = {
  name: 'label',
  label: 'What it is for',
  type: 'text',
  required: true,
  hint: 'The booker reads this on the statement.',
} as const

const addCharge = (situation: Situation): Offered => ({
  ...action(situation, 'charge'),
  label: 'Add a charge',
  place: 'Money',
  note: 'For anything that is not on your list of extras.',
  inputs: [
    label,
    amount,
    { name: 'dueDate', label: 'Due on', type: 'day', hint: 'If empty, with the balance.' },
  ],
})

const addDiscount = (situation: Situation): Offered => ({
  ...action(situation, 'charge'),
  label: 'Add a discount',
  place: 'Money',
  note: 'It comes off the last payments first.',
  inputs: [label, { ...amount, isNegative: true }],
})

function moveDueDate(situation: Situation): Offered | false {
  const options = movableInstalments(situation.booking).map(({ dueDate, amountCents }) => ({
    value: dueDate,
    label: `${formatEuros(amountCents)}, due ${formatDay(dueDate)}`,
  }))
  if (!options.length) return false
  return {
    ...action(situation, 'move-due-date'),
    label: 'Move a due date',
    place: 'Money',
    note: 'Reminders follow the new date.',
    inputs: [
      { name: 'from', label: 'Which payment', type: 'select', required: true, options },
      { name: 'to', label: 'New due date', type: 'day', required: true },
    ],
  }
}

export function moneyAmendments(situation: Situation): Offers {
  const { booking, isOwner } = situation
  const canChange = isAmendable(situation)
  return [
    recordPayment(situation),
    canChange && addCharge(situation),
    canChange && addDiscount(situation),
    canChange && moveDueDate(situation),
    isOwner && booking.proposedRefundCents != null && approveRefund(situation),
    isOwner && paidLessRefundsCents(booking) > 0 && refund(situation),
  ]
}
