/** What a statement's column can be, as staff choose it. */
export const MEANINGS = {
  date: 'Booking date',
  otherDate: 'Value date',
  amount: 'Amount',
  credit: 'Money in',
  debit: 'Money out',
  direction: 'Debit or credit',
  currency: 'Currency',
  status: 'Status',
  payer: 'Payer',
  text: 'Reference or text',
  balance: 'Running balance',
  ignore: 'Ignore',
}

export type Meaning = keyof typeof MEANINGS

/** Several columns can have these meanings. */
export const JOINED: Meaning[] = ['payer', 'text']

export type ColumnChoices = Record<string, { as: Meaning }>

export type Column = { column: string; heading: string; meaning: Meaning; examples: string[] }
