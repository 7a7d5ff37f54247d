/** What a column can be taken as. */
export const MEANINGS = {
  ignore: 'Ignore',
  email: 'Email',
  name: 'Name',
  firstName: 'First name',
  lastName: 'Last name',
  city: 'City',
  country: 'Country',
  source: 'Source',
  tags: 'Tags',
  optedInAt: 'Opt-in time',
  status: 'Status: no means opted out',
  left: 'Opted out: yes or a date',
  leftIfFilled: 'Opted out: any text',
  answers: 'Opted out: answers that I choose',
  confirmed: 'Confirmed: no means not yet',
  consent: 'Advertising consent',
  consentDate: 'Advertising consent date',
  consentSource: 'Advertising consent source',
}

export type Meaning = keyof typeof MEANINGS

/** What staff say that a column is. */
export type ColumnChoice = {
  as: Meaning
  /** For `answers`: those that mean "opted out". */
  optedOut?: string[]
  /** For a status or an opt-out: cells that we do not understand are no opt-outs. */
  restIsFine?: boolean
}

/** By the columns' letters. */
export type ColumnChoices = Record<string, ColumnChoice>
