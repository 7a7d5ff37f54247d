import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { Refusal } from '../base/errors'
import { restoreFormula } from './csv-formula'

/** `row` is the row number that a spreadsheet shows. */
export type Row = { row: number; cells: string[] }

const MAX_BLOCKING_MS = 20
const MAX_FILLED_ROWS = 200_000
const COLUMNS_IN_A_SHEET = 16_384
const ROWS_IN_A_SHEET = 1_048_576

export const badFile = (message: string) => new Refusal(400, message, { fields: { file: message } })

/** Adds a row unless it is blank. */
export function addRow(rows: Row[], row: number, typed: string[]) {
  if (typed.length > COLUMNS_IN_A_SHEET)
    throw badFile(`Row ${row} has more columns than a spreadsheet can hold.`)
  const cells = typed.map((cell) => restoreFormula(cell.trim()))
  if (cells.some(Boolean)) rows.push({ row, cells })
  if (rows.length > MAX_FILLED_ROWS || row > ROWS_IN_A_SHEET)
    throw badFile('The file has more than 200,000 rows. Split it into smaller files.')
}

/** A column's name in a spreadsheet: A for 0, AA for 26. */
export const columnName = (at: number): string =>
  (at < 26 ? '' : columnName(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26))

/**
 * Loops over many items, and yields to the event loop regularly so that other requests are not
 * blocked.
 */
export async function forEachWithPauses<Item>(items: Item[], work: (item: Item) => void) {
  let began = performance.now()
  for (const item of items) {
    work(item)
    if (performance.now() - began < MAX_BLOCKING_MS) continue
    await yieldToEventLoop()
    began = performance.now()
  }
}
