import type { Capture } from './resources'

const NEEDS_NO_ACTION: Record<string, string> = {
  ECHECK: 'It comes from a bank account, and takes some days to clear.',
  PENDING_REVIEW: 'PayPal is reviewing it.',
  TRANSACTION_APPROVED_AWAITING_FUNDING: 'The payer has yet to send PayPal the money.',
}

const NEEDS_SELLER: Record<string, string> = {
  RECEIVING_PREFERENCE_MANDATES_MANUAL_ACTION:
    'Accept it in your PayPal account, and let the account hold euros so that the next one clears by itself.',
  INTERNATIONAL_WITHDRAWAL: 'Accept it in your PayPal account.',
  UNILATERAL: 'Confirm the email address of your PayPal account.',
  VERIFICATION_REQUIRED: 'Have your PayPal account verified.',
  BUYER_COMPLAINT: 'The payer has complained. Answer them in your PayPal account.',
  CHARGEBACK: 'The payer has disputed it with their bank. Answer that in your PayPal account.',
}

/** An unknown reason is treated as one that needs action from the seller. */
export function pendingReasonOf({ status_details }: Capture) {
  const reason = status_details?.reason
  if (!reason) return undefined
  const text = NEEDS_NO_ACTION[reason] ?? NEEDS_SELLER[reason]
  return {
    code: reason,
    text: text ?? `PayPal’s reason is “${reason}”. Look at the payment in your PayPal account.`,
    needsSeller: !NEEDS_NO_ACTION[reason],
  }
}
