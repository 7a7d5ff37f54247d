import { plainText } from '@/lib/base/plain-text'
import { withCommas } from '@/lib/base/words'
import { SEPARATORS, type FormatChoice } from '@/lib/tables/format'
import { readTable } from '@/lib/tables/read-table'
import { badFile, type Row } from '@/lib/tables/rows'
import { MAX_ADDRESS_LENGTH, MAX_REDIRECTS } from './limits'
import { isAddress } from './typed'

/** A row of a list, as it was typed. */
export type Entry = { row: number; from: string; to: string; isTemporary: boolean }

const SAMPLE_ROWS = 100

/** Room for a title and headings. */
const MAX_ROWS = MAX_REDIRECTS + 20

const NOUN = '(urls?|uris?|address(es)?|paths?|links?|pages?|slugs?|redirects?|permalinks?)'
const heading = (words: string) => new RegExp(`^${NOUN}?(${words})${NOUN}?$`)
const FROM = heading('from|old|source|origin|original|request|requested|previous|legacy|before')
const TO = heading('to|new|target|destination|dest|after|final|redirectsto|redirectedto|actiondata')
const KIND = /^(http|redirect|action)?(status|code|statuscode|type|kind|permanent|temporary)$/

/** Whether a cell says that a redirect is temporary. Undefined if it is no status. */
function saysTemporary(cell = '') {
  const code = parseFloat(cell)
  if ([302, 303, 307].includes(code) || /^temp/i.test(cell)) return true
  return [301, 308].includes(code) || /^perm/i.test(cell) ? false : undefined
}

/** Without its slash, a file's name is taken for an old address, but never for a new one. */
const FILE_NAME = /^\S+\.(php|aspx?|html?)(\?\S*)?$/i

/** What stands between two addresses on a line: spaces, an arrow, or any table's separator. */
const GAP = /\s*(?:-+>|=>|→|[,;|](?=\s*(?:\/|https?:)))\s*|\s+/

/** A line that was not split into cells may have its addresses apart by spaces. */
function cellsOf({ cells }: Row) {
  const [only, ...others] = cells.filter(Boolean)
  if (!only || others.length || only.length > 3 * MAX_ADDRESS_LENGTH) return cells
  return /^(#|```)/.test(only) ? [] : only.replace(/\s+/g, ' ').split(GAP)
}

const countPairs = (rows: Row[]) =>
  rows.slice(0, SAMPLE_ROWS).filter((row) => byOrder(cellsOf(row)).to).length

/** Addresses can hold commas and semicolons, so the separator is the one that gives most pairs. */
async function readRows(bytes: Buffer, choice: FormatChoice) {
  const table = await readTable(bytes, choice, MAX_ROWS)
  const { format, unread } = table
  if (format.kind === 'xlsx') {
    const better =
      !choice.sheet && !countPairs(table.rows) && unread.find(({ rows }) => countPairs(rows))
    return better ? { format: { ...format, sheet: better.name }, rows: better.rows } : table
  }
  if (!format.separatorIsGuess) return table
  let best = { separator: format.separator, pairs: countPairs(table.rows) }
  for (const separator of Object.keys(SEPARATORS).filter((each) => each !== format.separator)) {
    const sample = await readTable(bytes, { ...choice, separator }, SAMPLE_ROWS).catch(() => null)
    const pairs = countPairs(sample?.rows ?? [])
    if (pairs > best.pairs) best = { separator, pairs }
  }
  const { separator } = best
  if (separator === format.separator) return table
  const { rows } = await readTable(bytes, { ...choice, separator }, MAX_ROWS)
  return { format: { ...format, separator }, rows }
}

function columnsIn(cells: string[]) {
  if (cells.some(isAddress)) return undefined
  const names = cells.map((cell) =>
    plainText(cell)
      .toLowerCase()
      .replace(/\(.*|[^a-z]/g, ''),
  )
  const find = (pattern: RegExp) => names.findIndex((name) => pattern.test(name))
  const [from, to, kind] = [find(FROM), find(TO), find(KIND)]
  return from < 0 || to < 0 ? undefined : { from, to, kind, kindName: names[kind] }
}

function byHeadings(cells: string[], columns: NonNullable<ReturnType<typeof columnsIn>>) {
  const kind = cells[columns.kind] ?? ''
  const isTemporary =
    saysTemporary(kind) ||
    (columns.kindName === 'temporary' && /^(yes|true|1|x)$/i.test(kind)) ||
    (columns.kindName === 'permanent' && /^(no|false|0)$/i.test(kind))
  return { from: cells[columns.from] ?? '', to: cells[columns.to] ?? '', isTemporary }
}

/** The first two addresses are the old and the new. A status stands just after or before them. */
function byOrder(cells: string[]) {
  const first = cells.findIndex((cell) => isAddress(cell) || FILE_NAME.test(cell))
  const second = cells.findIndex((cell, at) => at > first && isAddress(cell))
  const isTemporary = saysTemporary(cells[second + 1]) ?? saysTemporary(cells[first - 1]) ?? false
  return { from: cells[first] ?? '', to: cells[second] ?? '', isTemporary }
}

/** Reads a list of old and new addresses. Titles and headings above it are left out. */
export async function readList(bytes: Buffer, choice: FormatChoice) {
  const { format, rows } = await readRows(bytes, choice)
  if (rows.length > MAX_ROWS)
    throw badFile(`A list can have up to ${withCommas(MAX_REDIRECTS)} rows.`)
  const entries: Entry[] = []
  let columns, headings
  for (const row of rows) {
    const cells = cellsOf(row)
    if (!cells.length || cells.join() === headings) continue
    if (!columns && !entries.length && (columns = columnsIn(cells))) {
      headings = cells.join()
      continue
    }
    // Under headings, a line that was split at its spaces has no columns to go by.
    const isInColumns = cells === row.cells || cells.length === 2
    if (columns && isInColumns) entries.push({ row: row.row, ...byHeadings(cells, columns) })
    else if (columns || entries.length || byOrder(cells).from)
      entries.push({ row: row.row, ...byOrder(cells) })
  }
  if (!entries.length)
    throw badFile(
      'No addresses were found. Put an old address and its new one on each line, such as /old.html and /tours.',
    )
  return { format, entries }
}
