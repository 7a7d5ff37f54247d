import type { Format, FormatChoice } from './format'
import { readCsv } from './read-csv'
import { readWorkbook, type Sheet } from './read-workbook'
import { badFile, type Row } from './rows'

/** `rows` leaves out blank rows. `unread` holds a workbook's other sheets. */
export type Table = { format: Format; rows: Row[]; unread: Sheet[] }

const ZIP = '504b0304'
const OLD_OR_LOCKED_WORKBOOK = 'd0cf11e0'

const hasAddresses = ({ rows }: Sheet) =>
  rows.some(({ cells }) => cells.some((cell) => cell.includes('@')))

async function readSheet(bytes: Buffer, wanted?: string): Promise<Table> {
  const sheets = (await readWorkbook(bytes)).filter(({ rows }) => rows.length)
  const names = sheets.map(({ name }) => name)
  const sheet = wanted ? sheets[names.indexOf(wanted)] : (sheets.find(hasAddresses) ?? sheets[0])
  if (!sheet)
    throw badFile(wanted ? `The workbook has no filled sheet “${wanted}”.` : 'The file is empty.')
  return {
    format: { kind: 'xlsx', sheet: sheet.name, sheets: names },
    rows: sheet.rows,
    unread: sheets.filter((other) => other !== sheet),
  }
}

/**
 * Reads an uploaded table of people, as CSV or .xlsx, with every cell as text. Any other kind of
 * file is refused. A CSV file is read no further than one row past `maxRows`.
 */
export async function readTable(
  bytes: Buffer,
  choice: FormatChoice = {},
  maxRows = Infinity,
): Promise<Table> {
  const signature = bytes.toString('hex', 0, 4)
  if (signature === ZIP) return readSheet(bytes, choice.sheet)
  if (signature === OLD_OR_LOCKED_WORKBOOK)
    throw badFile('This is an .xls workbook, or one with a password. Open it and save it as CSV.')
  const { format, rows } = await readCsv(bytes, choice, maxRows)
  if (!rows.length) throw badFile('The file is empty.')
  return { format, rows, unread: [] }
}
