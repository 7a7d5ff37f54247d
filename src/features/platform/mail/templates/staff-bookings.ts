import { facts, paragraph, quote } from '../letter'
import { placeholders } from '../placeholders'
import { fixedMail } from '../template'
import { sampleReceipt, staffBookingMail } from './about-booking'
import type { Rows } from './parts'
import { unwantedPayments, type UnwantedPayment } from './refunds'

const amount = placeholders.amount.sample

export const staffBookingMails = {
  newBooking: staffBookingMail({
    kind: 'booking-notification',
    label: 'New booking',
    when: 'When a booking is confirmed.',
    sample: { amount, ...sampleReceipt },
    write: ({ amount, receipt }) => ({
      subject: `New booking: ${amount} paid`,
      body: [facts(receipt)],
    }),
  }),
  transferAwaited: staffBookingMail({
    kind: 'booking-notification',
    label: 'Transfer awaited',
    when: 'When seats are held for a bank transfer.',
    sample: { heldUntil: placeholders.heldUntil.sample },
    write: ({ heldUntil }) => ({
      subject: 'New booking: a transfer is awaited',
      body: [paragraph(`The seats are held until ${heldUntil}.`)],
    }),
  }),
  paymentRecorded: staffBookingMail({
    kind: 'payment-notification',
    label: 'Payment recorded',
    when: 'When staff record a transfer or cash on a confirmed booking.',
    sample: { amount, ...sampleReceipt },
    write: ({ amount, receipt }) => ({
      subject: `A payment of ${amount} is recorded`,
      body: [facts(receipt)],
    }),
  }),
  balancePaid: staffBookingMail({
    kind: 'payment-notification',
    label: 'Balance paid',
    when: 'When a traveller pays their balance by card or PayPal.',
    sample: { amount, ...sampleReceipt },
    write: ({ amount, receipt }) => ({
      subject: `Balance paid: ${amount}`,
      body: [facts(receipt)],
    }),
  }),
  automaticRefund: staffBookingMail({
    kind: 'refund-notification',
    label: 'Automatic refund',
    when: 'When the site refunds a second or a late payment by itself.',
    sample: { amount, why: 'duplicate' as UnwantedPayment },
    write: ({ amount, why }) => ({
      subject: unwantedPayments[why].subject,
      body: [
        paragraph(
          `A payment of ${amount} is going back the way it came. ${unwantedPayments[why].reason}`,
        ),
      ],
    }),
  }),
  travellerLeaves: staffBookingMail({
    kind: 'booking-notification',
    label: 'A traveller leaves over new dates',
    when: 'When a traveller answers a change of dates by leaving.',
    sample: { amount },
    write: ({ amount }) => ({
      subject: 'A traveller has left over the new dates',
      body: [
        paragraph(
          `The booking is cancelled and its seats are free. A full refund of ${amount} waits for the owner’s approval.`,
        ),
      ],
    }),
  }),
  travellerAsksToCancel: staffBookingMail({
    kind: 'cancellation-request-notification',
    label: 'A traveller asks to cancel',
    when: 'When a traveller asks to cancel on their booking’s page.',
    sample: { amount, message: '(What the traveller wrote.)' },
    write: ({ amount, message }) => ({
      subject: 'A traveller asks to cancel',
      body: [paragraph(`The refund is fixed at ${amount}.`), message ? quote(message) : undefined],
    }),
  }),
  extrasChanged: staffBookingMail({
    kind: 'extras-notification',
    label: 'A traveller adds or removes an extra',
    when: 'When a traveller adds or removes an extra or a single room on their booking’s page.',
    sample: { verb: 'added', extra: 'Single room', amount, traveller: placeholders.name.sample },
    write: ({ verb, extra, amount, traveller }) => ({
      subject: `A traveller has ${verb} an extra`,
      body: [paragraph(`${extra} (${amount}) was ${verb} for ${traveller}.`)],
    }),
  }),
  bookingAlert: staffBookingMail({
    kind: 'booking-alert',
    label: 'A booking needs attention',
    when: 'When a booking needs a person, as after a dispute or an overpayment. It says why.',
    sample: { subject: 'A booking is overpaid', reason: '€50 more than the price has been paid.' },
    write: ({ subject, reason }) => ({ subject, body: [paragraph(reason)] }),
  }),
  strayPayment: fixedMail({
    kind: 'stray-payment',
    label: 'Payment without a booking',
    when: 'When money reaches your Stripe or PayPal account that no checkout asked for.',
    sample: { mode: 'live', entries: [['Payment ch_sample', '435.00 EUR']] as Rows },
    write: ({ entries }) => ({
      subject: 'A payment belongs to no booking',
      body: [paragraph('It is in the ledger, and has confirmed nothing.'), facts(entries)],
    }),
  }),
}
