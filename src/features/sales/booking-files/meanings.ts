/** The meanings that a column can have, with the labels that staff see. */
export const MEANINGS = {
  ignore: 'Ignore',
  name: 'Name',
  firstName: 'First name',
  lastName: 'Last name',
  email: 'Email',
  phone: 'Phone',
  tour: 'Tour',
  startDate: 'Start date',
  travellers: 'Travellers',
  others: 'Other travellers',
  singleRooms: 'Single rooms',
  price: 'Price',
  seatPrice: 'Price per person',
  paid: 'Paid',
  paidOn: 'Paid on',
  due: 'Still to pay',
  balanceDueDate: 'Balance due',
  currency: 'Currency',
  bookedOn: 'Booked on',
  status: 'Status',
  reference: 'Reference',
  requests: 'Special requests',
  notes: 'Notes',
}

export type Meaning = keyof typeof MEANINGS

/** Several columns can have these meanings, and their cells are joined. */
export const JOINED: Meaning[] = ['others', 'requests', 'notes']

/** Keyed by column letter. */
export type ColumnChoices = Record<string, { as: Meaning }>
