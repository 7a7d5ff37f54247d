import { button, facts, note, paragraph } from '../letter'
import {
  acceptOrLeave,
  bookingMail,
  sampleReceipt,
  TRIP,
  TRIP_AND_NAME,
  viewBooking,
  type Question,
} from './about-booking'
import { ABOUT_ADVERTISING, advertisingRequest, sampleAdvertising, type Rows } from './parts'

const KEEP_THE_LINK = 'Keep this link to yourself: it opens your booking without a password.'

const sampleBank: Rows = [
  ['Account holder', 'Sample Tours'],
  ['IBAN', 'DE00 0000 0000 0000 0000 00'],
  ['Amount', '€435'],
  ['Payment reference', 'K7M-2QX'],
]

export const bookingMails = {
  bookingConfirmed: bookingMail({
    kind: 'booking-confirmation',
    label: 'Booking confirmed',
    when: 'When a booking is confirmed. The contract and a calendar file are attached.',
    previewNote: ABOUT_ADVERTISING,
    subject: 'Your booking is confirmed',
    body: 'Thank you, {name}. This mail is your receipt. Your contract is attached, with a file that puts the tour in your calendar.',
    placeholders: [...TRIP_AND_NAME],
    sample: { ...sampleReceipt, ...sampleAdvertising, ...({} as Question) },
    below: ({ summary, receipt, link, advertising, answerBy }) => [
      facts(summary),
      ...acceptOrLeave({ answerBy, link }),
      facts(receipt),
      viewBooking(link),
      paragraph(KEEP_THE_LINK),
      advertisingRequest(advertising),
    ],
  }),
  paymentLink: bookingMail({
    kind: 'booking-link',
    label: 'Link to pay',
    when: 'When you send the link of a booking that you entered or whose hold you extended, and its first payment is still due.',
    subject: 'Your seats are held: please pay to confirm',
    body: 'A payment of {amount} by {heldUntil} confirms them.',
    placeholders: [...TRIP_AND_NAME, 'amount', 'heldUntil'],
    essential: ['amount', 'heldUntil'],
    below: ({ summary, link }) => [
      facts(summary),
      button('Pay for your booking', link),
      note(KEEP_THE_LINK),
    ],
  }),
  bookingLink: bookingMail({
    kind: 'booking-link',
    label: 'Link to the booking',
    when: 'When a traveller asks for their link again, or you send it.',
    subject: 'The link to your booking',
    body: '',
    placeholders: [...TRIP],
    below: ({ summary, link }) => [facts(summary), viewBooking(link), note(KEEP_THE_LINK)],
  }),
  transferRequest: bookingMail({
    kind: 'transfer-request',
    label: 'Confirm a booking by transfer',
    when: 'When a visitor chooses to pay by bank transfer, to check that the address is theirs.',
    subject: 'Confirm your booking by transfer',
    body: 'Confirm that this is your address, and we will hold your seats for {holdTime} and show you our bank details.',
    placeholders: [...TRIP, 'holdTime'],
    below: ({ link }) => [
      button('Confirm and hold my seats', link),
      note('If you did not start this booking, there is nothing to do.'),
    ],
  }),
  transferDetails: bookingMail({
    kind: 'transfer-details',
    label: 'Bank details',
    when: 'When they have confirmed their address for a bank transfer.',
    subject: 'Our bank details',
    body: 'The seats are held until {heldUntil}.',
    placeholders: [...TRIP_AND_NAME, 'heldUntil'],
    essential: ['heldUntil'],
    sample: { bank: sampleBank },
    below: ({ bank, summary, link }) => [facts(bank), facts(summary), viewBooking(link)],
  }),
  paymentReceived: bookingMail({
    kind: 'receipt',
    label: 'Receipt',
    when: 'When money arrives for a booking that is already confirmed, such as its balance.',
    subject: 'We have received {amount}',
    body: 'Thank you. This mail is your receipt.',
    placeholders: [...TRIP_AND_NAME, 'amount'],
    sample: sampleReceipt,
    below: ({ summary, receipt, link }) => [facts(summary), facts(receipt), viewBooking(link)],
  }),
  contractIssued: bookingMail({
    kind: 'contract',
    label: 'Contract',
    when: 'When you issue a contract yourself, as for an imported booking or after correcting a name.',
    subject: 'Your contract',
    body: 'The contract for {tour}, {dates}, is attached.',
    placeholders: [...TRIP_AND_NAME],
    below: ({ summary, link }) => [facts(summary), viewBooking(link)],
  }),
  invoiceIssued: bookingMail({
    kind: 'invoice',
    label: 'Invoice or credit note',
    when: 'When an invoice or a credit note is issued. Its PDF is attached.',
    subject: '{document}',
    body: '{document}, for {amount}, is attached. Your booking’s page shows what is paid and what is due.',
    placeholders: [...TRIP_AND_NAME, 'document', 'amount'],
    essential: ['amount'],
    below: ({ summary, link }) => [facts(summary), viewBooking(link)],
  }),
  paymentFailed: bookingMail({
    kind: 'payment-failed',
    label: 'Payment failed',
    when: 'When a payment that the bank or PayPal was still processing fails.',
    subject: 'Your payment did not go through',
    body: 'Your bank or PayPal did not complete the payment, so nothing was charged and it is still to be paid. You are welcome to try again.',
    placeholders: [...TRIP],
  }),
}
