/** The meanings that a column can have, with the labels that staff see. */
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

/** The meaning that staff chose for a column. */
export type ColumnChoice = {
  as: Meaning
  /** Used with `answers`: the values that mean "opted out". */
  optedOut?: string[]
  /** Used with a status or opt-out column: values that we do not recognise are not opt-outs. */
  restIsFine?: boolean
}

/** Keyed by column letter. */
export type ColumnChoices = Record<string, ColumnChoice>
