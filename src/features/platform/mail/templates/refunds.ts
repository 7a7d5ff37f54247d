import { bookingMail, TRIP_AND_NAME } from './about-booking'

/** The reasons for an automatic refund. The mail to staff uses the same wording. */
export const unwantedPayments = {
  duplicate: {
    subject: 'A second payment is being refunded',
    reason: 'The booking was already paid, and it stands.',
  },
  late: {
    subject: 'A late payment is being refunded',
    reason: 'It arrived when the seats could no longer be had, so the booking is not confirmed.',
  },
  dropped: {
    subject: 'A late payment is being refunded',
    reason: 'It was for the share of a traveller who has been dropped. The booking stands.',
  },
}

export type UnwantedPayment = keyof typeof unwantedPayments

const unwantedPaymentMail = (why: UnwantedPayment, label: string, when: string) =>
  bookingMail({
    kind: 'refund',
    label,
    when,
    subject: unwantedPayments[why].subject,
    body: `A payment of {amount} is going back the way it came. ${unwantedPayments[why].reason}\n\nIt can take up to ten days to show. We are sorry for the trouble.`,
    placeholders: [...TRIP_AND_NAME, 'amount'],
    essential: ['amount'],
  })

export const refundMails = {
  refundOnline: bookingMail({
    kind: 'refund',
    label: 'Refund by card or PayPal',
    when: 'When the owner approves a refund that can go back the way it was paid.',
    subject: 'We are refunding {amount}',
    body: '{amount} goes back the way you paid, and can take up to ten days to show.',
    placeholders: [...TRIP_AND_NAME, 'amount'],
    essential: ['amount'],
  }),
  refundByTransfer: bookingMail({
    kind: 'refund',
    label: 'Refund by bank transfer',
    when: 'When the owner approves a refund that you have to send from your bank.',
    subject: 'We are refunding {amount}',
    body: 'We will send {amount} by bank transfer, and ask for your account if we do not have it.',
    placeholders: [...TRIP_AND_NAME, 'amount'],
    essential: ['amount'],
  }),
  refundInParts: bookingMail({
    kind: 'refund',
    label: 'Refund in two parts',
    when: 'When part of a refund goes back by card or PayPal, and the rest by bank transfer.',
    subject: 'We are refunding {amount}',
    body: '{onlineAmount} goes back the way you paid, and can take up to ten days to show.\n\nWe will send {transferAmount} by bank transfer, and ask for your account if we do not have it.',
    placeholders: [...TRIP_AND_NAME, 'amount', 'onlineAmount', 'transferAmount'],
    essential: ['onlineAmount', 'transferAmount'],
  }),
  secondPaymentRefunded: unwantedPaymentMail(
    'duplicate',
    'Second payment refunded',
    'When someone pays twice. The site refunds the second payment by itself.',
  ),
  latePaymentRefunded: unwantedPaymentMail(
    'late',
    'Late payment refunded',
    'When a payment arrives after its seats have gone. The site refunds it by itself.',
  ),
}
