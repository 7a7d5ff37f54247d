import { button, facts, quote } from '../letter'
import { editableMail } from '../template'
import { bookingMail, TRIP, TRIP_AND_NAME } from './about-booking'
import { SAMPLE_LINK, type Rows } from './parts'

const signature: Rows = [
  ['Traveller', 'Sample Traveller'],
  ['Signed by', 'Sample Traveller'],
  ['Signed on', '1 June at 14:05 (Lisbon time)'],
]

/** Those that are not a `bookingMail` go to one traveller, who must not get the booking's link. */
export const travellerMails = {
  travellerLink: editableMail({
    kind: 'traveller-link',
    label: 'A traveller’s own link',
    when: 'When you or the booker send a traveller their own link.',
    subject: 'Your page for {tour}',
    body: 'You have a seat on {tour}, {dates}, in booking {reference}. Your own page has the itinerary and anything that we need from you. The link is for you alone, so please do not pass it on.',
    placeholders: [...TRIP],
    essential: ['tour', 'dates'],
    sample: { link: SAMPLE_LINK },
    below: ({ link }) => [button('Open your page', link)],
  }),
  waiverCopy: editableMail({
    kind: 'waiver-copy',
    label: 'Copy of a signed waiver',
    when: 'When a traveller or a guardian signs the waiver.',
    subject: 'The signed waiver for {tour}',
    body: 'This is a copy of the waiver that was signed for {tour}, {dates}, in booking {reference}. Please keep it.',
    placeholders: [...TRIP],
    sample: { signature, text: '(The exact text that was signed.)' },
    below: ({ signature, text }) => [facts(signature), quote(text)],
  }),
  shareReceived: editableMail({
    kind: 'share-payment',
    label: 'A traveller’s own payment: receipt',
    when: 'When a traveller pays through their own link, and you have their address. The booker gets the usual receipt.',
    subject: 'We have your payment',
    body: 'Thank you. We have received {amount} towards your share of {tour}, {dates}, in booking {reference}.',
    placeholders: [...TRIP, 'amount'],
    essential: ['amount'],
    sample: {
      share: [
        ['Your share', '€1,450'],
        ['Paid', '€435'],
        ['Left to pay', '€1,015'],
      ] as Rows,
    },
    below: ({ share }) => [facts(share)],
  }),
  shareFailed: editableMail({
    kind: 'share-payment',
    label: 'A traveller’s own payment: failed',
    when: 'When such a payment fails after it was being processed.',
    subject: 'Your payment did not go through',
    body: 'Your payment of {amount} for {tour}, {dates}, has failed, and you have not been charged. You can try again on your own page.',
    placeholders: [...TRIP, 'amount'],
    essential: ['amount'],
    sample: {},
  }),
  shareRefunded: editableMail({
    kind: 'share-payment',
    label: 'A traveller’s own payment: refund',
    when: 'When a refund goes back to a traveller’s own card or PayPal account.',
    subject: 'A refund is on its way',
    body: 'We are refunding {amount} of what you paid for {tour}, {dates}, in booking {reference}. It goes back the way you paid.',
    placeholders: [...TRIP, 'amount'],
    essential: ['amount'],
    sample: {},
  }),
  refundToTraveller: bookingMail({
    kind: 'share-payment',
    label: 'A traveller’s own payment: refund, to the booker',
    when: 'When a refund goes back to a traveller’s own card or PayPal account.',
    subject: 'A refund has gone to whoever paid',
    body: '{amount} was paid through a traveller’s own link, so it goes back to the person who paid it.',
    placeholders: [...TRIP_AND_NAME, 'amount'],
    essential: ['amount'],
  }),
}
