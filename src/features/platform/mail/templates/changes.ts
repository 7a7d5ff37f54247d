import { facts, paragraph } from '../letter'
import {
  acceptOrLeave,
  bookingMail,
  sampleReceipt,
  TRIP_AND_NAME,
  viewBooking,
  type BookingValues,
  type Question,
} from './about-booking'
import type { Rows } from './parts'

const bookingAsItIsNow = ({ summary, receipt, link }: BookingValues & { receipt: Rows }) => [
  facts([...summary, ...receipt]),
  viewBooking(link),
]

/** `leftBehind` names the extras that the other departure does not have. */
const movedBooking = {
  sample: { ...sampleReceipt, leftBehind: [] as string[], ...({} as Question) },
  below: (values: BookingValues & Question & { receipt: Rows; leftBehind: string[] }) => [
    values.leftBehind.length > 0 &&
      paragraph(
        `Not available on the new dates, and taken off your booking and its price: ${values.leftBehind.join(', ')}.`,
      ),
    ...acceptOrLeave(values),
    ...bookingAsItIsNow(values),
  ],
}

export const changeMails = {
  datesChanged: bookingMail({
    kind: 'booking-change',
    label: 'Dates changed',
    when: 'When you change the dates of a departure. A new calendar file is attached.',
    subject: 'The dates of your tour have changed',
    body: 'It was {formerDates}, and is now {dates}.',
    placeholders: [...TRIP_AND_NAME, 'formerDates'],
    sample: { ...sampleReceipt, ...({ answerBy: '2027-06-08' } as Question) },
    below: (values) => [...acceptOrLeave(values), ...bookingAsItIsNow(values)],
  }),
  bookingMoved: bookingMail({
    kind: 'booking-change',
    label: 'Booking moved',
    when: 'When you move a booking to another departure. A new calendar file is attached.',
    subject: 'Your booking has moved',
    body: 'Anything that you have paid has moved with it.',
    placeholders: [...TRIP_AND_NAME, 'formerTour', 'formerDates'],
    ...movedBooking,
  }),
  bookingAmended: bookingMail({
    kind: 'booking-statement',
    label: 'Booking changed',
    when: 'When a traveller, an extra or a charge is added, a due date or a hold is moved, or a refund is changed.',
    subject: 'Your booking has changed',
    body: '{change} Here is how it stands now.',
    placeholders: [...TRIP_AND_NAME, 'change'],
    essential: ['change'],
    sample: sampleReceipt,
    below: bookingAsItIsNow,
  }),
  cancellationRequested: bookingMail({
    kind: 'cancellation-request',
    label: 'Request to cancel received',
    when: 'When a traveller asks to cancel on their booking’s page.',
    subject: 'We have your request to cancel',
    body: 'Your refund is fixed at {amount}. We will write again when the booking is cancelled. If you did not mean to, reply at once.',
    placeholders: [...TRIP_AND_NAME, 'amount'],
    essential: ['amount'],
  }),
  bookingCancelled: bookingMail({
    kind: 'booking-cancellation',
    label: 'Booking cancelled',
    when: 'When you cancel a whole booking.',
    subject: 'Your booking is cancelled',
    body: 'If a refund is due, we will write to you about it separately.',
    placeholders: [...TRIP_AND_NAME],
    below: ({ summary }) => [facts(summary)],
  }),
  travellerCancelled: bookingMail({
    kind: 'booking-change',
    label: 'One traveller cancelled',
    when: 'When you cancel one traveller of a party.',
    subject: 'One traveller is cancelled',
    body: 'The rest of your booking stands. If a refund is due, we will write to you about it separately.',
    placeholders: [...TRIP_AND_NAME],
    sample: { ...sampleReceipt, traveller: 'Ion Popa' },
    below: (values) => [facts([['Cancelled', values.traveller]]), ...bookingAsItIsNow(values)],
  }),
  departureCancelledMoved: bookingMail({
    kind: 'booking-change',
    label: 'Departure cancelled: moved',
    when: 'When you cancel a departure, to each booking that you move to another one.',
    subject: 'Your booking has moved',
    body: 'We are very sorry: {formerTour}, {formerDates}, will not run. We have moved your booking, at no extra cost.',
    placeholders: [...TRIP_AND_NAME, 'formerTour', 'formerDates'],
    ...movedBooking,
  }),
  departureCancelledRefunded: bookingMail({
    kind: 'booking-cancellation',
    label: 'Departure cancelled: refunded',
    when: 'When you cancel a departure, to each booking that you refund.',
    subject: 'Your departure is cancelled',
    body: 'We are very sorry: {tour}, {dates}, will not run. Whatever you have paid is refunded in full.',
    placeholders: [...TRIP_AND_NAME],
    below: ({ summary }) => [facts(summary)],
  }),
}
