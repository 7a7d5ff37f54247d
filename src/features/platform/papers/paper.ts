export type Block =
  | { type: 'heading' | 'subheading' | 'text' | 'note'; text: string }
  | { type: 'list'; items: string[]; isNumbered?: boolean }
  /** Labelled values. */
  | { type: 'facts'; rows: [label: string, value: string][] }
  /** All but the first column are figures. `strong` is the index of the row to emphasise. */
  | { type: 'table'; head?: string[]; rows: string[][]; strong?: number }
  /** Names and addresses, side by side. */
  | { type: 'parties'; parties: { label: string; lines: string[] }[] }

/**
 * Every word of a contract or an invoice. It is stored as it is and printed from there, so no later
 * edit changes it. Stored papers outlive a release: add kinds of block, but never change one.
 */
export type Paper = {
  fileName: string
  brand: string
  title: string
  subtitle: string
  /** Stands out above all else, such as that this is a trial. */
  notice?: string
  blocks: Block[]
  footer: string
  issuedAt: string
}

type Maybe<T> = T | null | undefined | false

/** Leaves out the rows without a value. */
export const filledRows = (rows: [label: string, value: Maybe<string>][]) =>
  rows.filter((row): row is [string, string] => Boolean(row[1] && row[1].trim()))

export const factsBlock = (rows: Parameters<typeof filledRows>[0]): Block[] =>
  filledRows(rows).length ? [{ type: 'facts', rows: filledRows(rows) }] : []

/** The blocks under their heading, or nothing if there are none. */
export const under = (
  text: string,
  blocks: Block[],
  type: 'heading' | 'subheading' = 'heading',
): Block[] => (blocks.length ? [{ type, text }, ...blocks] : [])
