import { button, facts, note, paragraph } from '../letter'
import { editableMail } from '../template'
import { fillIn } from '../wording'
import { ABOUT_ADVERTISING, advertisingRequest, SAMPLE_LINK, sampleAdvertising } from './parts'

// A stranger may have typed the address, so none of these can use the name that was typed with it.
const JOINING = ['tour', 'dates', 'seatsCome', 'offerTime'] as const

const WHAT_FOLLOWS =
  'If {seatsCome} free on {tour}, {dates}, we will mail you an offer that lasts {offerTime}.'

export const whatResizingDoes = (isLarger: boolean) =>
  isLarger
    ? 'A larger party goes to the end of the list, and gives up any offer that it has.'
    : 'You keep your place on the list.'

export const waitingListMails = {
  confirmWaiting: editableMail({
    kind: 'waiting-list-acknowledgement',
    label: 'Confirm a place on the list',
    when: 'When a visitor joins a waiting list, to check that the address is theirs.',
    previewNote: ABOUT_ADVERTISING,
    subject: 'Confirm your place on the waiting list',
    body: 'Confirm that this is your address, and you are on the list.',
    placeholders: [...JOINING],
    sample: { link: SAMPLE_LINK, ...sampleAdvertising },
    below: (values) => [
      button('Confirm my place', values.link),
      paragraph(fillIn(WHAT_FOLLOWS, JOINING, values)),
      advertisingRequest(values.advertising),
      note('If you did not ask for this, there is nothing to do.'),
    ],
  }),
  confirmWaitingSize: editableMail({
    kind: 'waiting-list-acknowledgement',
    label: 'Confirm another party size',
    when: 'When someone who is on a waiting list joins it again with another number of travellers.',
    subject: 'Confirm the change to your place on the waiting list',
    body: 'You are waiting for {formerSeats} on {tour}, {dates}. Confirm that you want {seats} instead.',
    placeholders: ['tour', 'dates', 'seats', 'formerSeats'],
    essential: ['seats'],
    sample: { link: SAMPLE_LINK, isLarger: false },
    below: ({ link, isLarger }) => [
      paragraph(whatResizingDoes(isLarger)),
      button('Confirm the change', link),
      note('If you did not ask for this, there is nothing to do.'),
    ],
  }),
  nowWaiting: editableMail({
    kind: 'waiting-list-acknowledgement',
    label: 'On the waiting list',
    when: 'When you add someone to a waiting list, or they join and their address needs no check.',
    previewNote: ABOUT_ADVERTISING,
    subject: 'You are on the waiting list',
    body: WHAT_FOLLOWS,
    placeholders: [...JOINING],
    sample: sampleAdvertising,
    below: ({ advertising }) => [advertisingRequest(advertising)],
  }),
  seatsOffered: editableMail({
    kind: 'waiting-list-offer',
    label: 'Seats offered',
    when: 'When seats come free for a waiting party, or you offer them.',
    subject: 'Seats have come free: {tour}',
    heading: 'Seats have come free',
    // This mail may go after staff have told the party, or go a second time.
    body: 'We are holding {seats} for you, for {offerTime} from when we first told you. The button shows you when the offer ends.',
    placeholders: ['tour', 'dates', 'seats', 'offerTime'],
    sample: { link: SAMPLE_LINK, mode: 'live' },
    below: ({ tour, dates, link }) => [
      facts([
        ['Tour', tour],
        ['Dates', dates],
      ]),
      button('Book or decline', link),
      note('If you cannot come, declining passes the seats on sooner.'),
    ],
  }),
  departureCancelledWaiting: editableMail({
    kind: 'departure-cancellation',
    label: 'Departure cancelled: waiting party',
    when: 'When you cancel a departure, to everyone on its waiting list.',
    subject: 'The departure that you were waiting for is cancelled',
    body: 'We are sorry: {tour}, {dates}, will not run.',
    placeholders: ['tour', 'dates'],
    essential: ['tour', 'dates'],
    sample: {},
  }),
}
