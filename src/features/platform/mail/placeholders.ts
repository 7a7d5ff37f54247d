/**
 * What staff may write in braces in a mail's wording. Each template lists those that it can fill in.
 * The editor calls each by its `short` name, or else by its label.
 */
export const placeholders = {
  name: { label: 'Name of the person who booked', short: 'Name', sample: 'Sample Traveller' },
  reference: { label: 'Booking reference', sample: 'K7M-2QX' },
  tour: { label: 'Tour', sample: 'Sample Tour' },
  dates: { label: 'Dates', sample: '12–17 November' },
  formerTour: { label: 'Former tour', sample: 'Another Tour' },
  formerDates: { label: 'Former dates', sample: '5–10 November' },
  amount: { label: 'Amount', sample: '€435' },
  change: { label: 'What has changed', sample: 'We have added a traveller to your party.' },
  document: {
    label: 'The document and its number',
    short: 'Document and number',
    sample: 'Invoice 2027-0001',
  },
  onlineAmount: { label: 'Back the way it was paid', sample: '€300' },
  transferAmount: { label: 'Back by bank transfer', sample: '€135' },
  balance: { label: 'Balance', sample: '€1,015' },
  dueDate: { label: 'Due on', sample: '13 September' },
  validUntil: { label: 'Valid until', sample: '20 June 2027' },
  heldUntil: { label: 'Seats held until', sample: '6 June at 18:00 (Lisbon time)' },
  holdTime: { label: 'Seats held for', sample: '5 days' },
  offerTime: { label: 'An offer lasts', sample: '48 hours' },
  seats: { label: 'Seats', sample: '2 seats' },
  formerSeats: { label: 'Seats until now', sample: '4 seats' },
  seatsCome: {
    label: '“1 seat comes” or “2 seats come”',
    short: 'How many seats come',
    sample: '2 seats come',
  },
  guide: { label: 'Preparation guide', sample: '(The departure’s preparation guide.)' },
  coordinator: { label: 'Coordinator', sample: '(The departure’s coordinator.)' },
  meetingPoint: { label: 'Meeting point', sample: '(The departure’s meeting point.)' },
  download: {
    label: 'The download’s title',
    short: 'Title of the download',
    sample: 'Sample Guide',
  },
  replyNote: {
    label: 'The contact page’s note on when you reply',
    short: 'When we reply',
    sample: 'We will get back to you soon.',
  },
}

export type Placeholder = keyof typeof placeholders
