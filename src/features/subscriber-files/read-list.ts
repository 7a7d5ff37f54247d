import { setImmediate as letOthersRun } from 'node:timers/promises'
import { readCsv, unclosedQuote, type CsvRow } from '@/lib/csv-rows'
import { badFile } from '@/lib/csv-text'
import { readAddress } from './cells'
import { describeColumns, findColumns, type Layout } from './find-columns'
import { isVagueConsent, meaningOf } from './headings'
import { readEntry, type Entry } from './read-entry'
import type { Note, Skipped } from './report'

const ROWS_A_TURN = 1000

/** A stray quotation mark runs on to the next one, and would hide the rows between. */
const swallowsRows = (cell: string) =>
  cell.startsWith('"') && /[\r\n]/.test(cell) && cell.includes('@')

/** A line copied from a mail's "To" field holds many people. */
function peopleIn({ row, cells }: CsvRow, layout: Layout) {
  const addresses = layout.header ? [] : cells.filter((cell) => readAddress(cell))
  if (addresses.length < 2 || addresses.length <= cells.filter(Boolean).length / 2)
    return [readEntry({ row, cells }, layout)]
  return cells
    .filter(Boolean)
    .map((cell) => readEntry({ row, cells: [cell] }, { ...layout, meanings: ['email'] }))
}

function headerNotes({ header, meanings }: Layout): Note[] {
  const vague = header?.cells.find(isVagueConsent)
  if (!header || !vague || meanings.includes('consentDate')) return []
  const note = `“${vague}” is not taken as advertising consent. If it is that, head the columns “Advertising consent date” and “Advertising consent source”.`
  return [{ row: header.row, note }]
}

/** All that a file says, with one entry an address. It asks nothing of the database. */
export async function readList(bytes: Buffer) {
  const rows = await readCsv(bytes, (cell) => Boolean(readAddress(cell) ?? meaningOf(cell)))
  if (!rows.length) throw badFile('The file is empty.')
  const broken = rows.find(({ cells }) => cells.some(swallowsRows))
  if (broken) throw unclosedQuote(broken.row)
  const layout = findColumns(rows)

  const entries = new Map<string, Entry>()
  const skipped: Skipped[] = []
  for (const [index, row] of layout.body.entries()) {
    if (index % ROWS_A_TURN === 0) await letOthersRun()
    for (const entry of peopleIn(row, layout)) {
      if ('reason' in entry) {
        skipped.push(entry)
        continue
      }
      const first = entries.get(entry.email)
      if (!first) {
        entries.set(entry.email, entry)
        continue
      }
      skipped.push({ row: entry.row, reason: `${entry.email} is a duplicate of row ${first.row}.` })
      // The more cautious mark holds, whichever row comes first.
      if (first.marked !== 'left') first.marked = entry.marked ?? first.marked
    }
  }
  return {
    columns: describeColumns(layout),
    entries: [...entries.values()],
    skipped,
    notes: headerNotes(layout),
  }
}
