import { facts } from '../letter'
import { editableMail } from '../template'
import { bookingMail, sampleReceipt, TRIP_AND_NAME, viewBooking } from './about-booking'

/** The mails that are not a `bookingMail` go to people who must not get the private link. */
export const handOverMails = {
  bookingReceived: bookingMail({
    kind: 'booking-change',
    label: 'Booking handed over: to the new holder',
    when: 'When you hand a whole booking over. A calendar file is attached.',
    subject: 'A booking has been handed over to you',
    body: 'This booking is now yours, and what has been paid counts towards it. Please open it, read its terms and fill in the travellers’ details.',
    placeholders: [...TRIP_AND_NAME],
    sample: sampleReceipt,
    below: ({ summary, receipt, link }) => [facts([...summary, ...receipt]), viewBooking(link)],
  }),
  bookingPassedOn: editableMail({
    kind: 'hand-over',
    label: 'Booking handed over: to the old holder',
    when: 'When you hand a whole booking over.',
    subject: 'Your booking has been handed over',
    body: 'Booking {reference} for {tour}, {dates}, now belongs to someone else, and what you have paid counts towards it. Your link has stopped working, and we have removed your travel details. If you did not ask for this, please reply at once.',
    placeholders: [...TRIP_AND_NAME],
    essential: ['reference'],
    sample: {},
  }),
  seatHandedOver: bookingMail({
    kind: 'booking-statement',
    label: 'Seat handed over: to whoever booked',
    when: 'When you hand one seat over.',
    subject: 'A seat has been handed over',
    body: '{change} The booking is still yours. Your earlier link has stopped working: please use the one below, and fill in the new traveller’s details.',
    placeholders: [...TRIP_AND_NAME, 'change'],
    essential: ['change'],
    below: ({ summary, link }) => [facts(summary), viewBooking(link)],
  }),
  seatReceived: editableMail({
    kind: 'hand-over',
    label: 'Seat handed over: to the new traveller',
    when: 'When you hand one seat over, and give the new traveller’s address.',
    subject: 'A seat has been handed over to you',
    body: 'You now have a seat on {tour}, {dates}, in booking {reference}. Whoever booked still looks after the booking and gets our news about it. Please give them your travel details, or reply to this mail.',
    placeholders: [...TRIP_AND_NAME],
    essential: ['tour', 'dates'],
    sample: {},
  }),
  seatPassedOn: editableMail({
    kind: 'hand-over',
    label: 'Seat handed over: to the old traveller',
    when: 'When a seat is handed over again, and you have its traveller’s address.',
    subject: 'Your seat has been handed over',
    body: 'Your seat on {tour}, {dates}, in booking {reference}, has passed to someone else, and we have removed your travel details. If you did not expect this, please reply at once.',
    placeholders: [...TRIP_AND_NAME],
    essential: ['tour', 'dates'],
    sample: {},
  }),
}
