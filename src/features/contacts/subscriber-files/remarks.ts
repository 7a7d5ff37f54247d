import { count } from '@/lib/base/words'
import { quote } from '@/lib/tables/cells'
import type { Note } from '@/lib/tables/format'
import { ENCODINGS } from '@/lib/tables/format'
import type { Table } from '@/lib/tables/read-table'
import { columnName, type Row } from '@/lib/tables/rows'
import type { OptOutHint } from './opt-out-hints'
import { isVagueConsent } from './headings'
import { MEANINGS } from './meanings'
import { readDate } from './read-date'
import type { Remark } from './read-entry'
import type { MarkReader } from './read-marks'
import type { PreviewColumn, Question } from './report'

const titleOf = ({ at, heading }: MarkReader) =>
  `Column ${columnName(at)}${heading && ` (${quote(heading)})`}`

function fileNotes({ format, unread }: Table, columns: MarkReader[], header?: Row) {
  const notes = unread.map(({ name }) => `The sheet ${quote(name)} was not imported.`)
  if (format.kind === 'csv' && format.encodingIsGuess)
    notes.push(
      `The encoding, ${ENCODINGS[format.encoding]}, is a guess. If names look wrong, import the file with another.`,
    )
  const vague = header?.cells.find(isVagueConsent)
  if (vague && !columns.some(({ meaning }) => meaning === 'consentDate'))
    notes.push(
      `“${vague}” is not taken as advertising consent. If it is that, head the columns “Advertising consent date” and “Advertising consent source”.`,
    )
  return notes.map((note) => ({ row: header?.row ?? 1, note }))
}

const describe = (column: MarkReader): PreviewColumn => ({
  column: columnName(column.at),
  heading: column.heading.slice(0, 100),
  takenAs: column.meaning === 'ignore' ? null : MEANINGS[column.meaning],
  meaning: column.meaning,
  examples: Object.values(column.stats.seen)
    .flatMap((cells) => [...cells])
    .slice(0, 3)
    .map((cell) => cell.slice(0, 60)),
  answers: column.answers(),
})

/** Collects the problems of single rows, so that the report mentions each cause once. */
export function collectRemarks(table: Table, columns: MarkReader[], header?: Row) {
  const questions = new Map<object, Question>()
  const unreadDates = new Map<MarkReader, { row: number; cell: string; rows: number }>()

  function ask(cause: object, row: number, question: () => Omit<Question, 'rows'>) {
    if (!questions.has(cause)) questions.set(cause, { ...question(), rows: [] })
    questions.get(cause)?.rows.push(row)
  }

  function add(row: number, remarks: Remark[], hints: OptOutHint[]) {
    for (const hint of hints) ask(hint, row, () => ({ about: hint.about, text: hint.text }))
    for (const { at, cell, about } of remarks) {
      const column = columns[at]
      if (!column) continue
      if (about === 'date') {
        const first = unreadDates.get(column) ?? { row, cell, rows: 0 }
        unreadDates.set(column, { ...first, rows: first.rows + 1 })
        continue
      }
      ask(column, row, () => ({
        about: 'column',
        column: columnName(at),
        text: `${titleOf(column)} may record an opt-out: row ${row} ${cell ? `says ${quote(cell)}` : 'is empty where others say yes'}.`,
      }))
    }
  }

  function report() {
    const asked = [...questions.values()]
    const notes: Note[] = [
      ...asked.map(({ text, rows }) => ({
        row: rows[0] ?? 1,
        note: `${text} Until you say what it means, this import does not confirm ${count(rows.length, 'row')}.`,
      })),
      ...[...unreadDates].map(([column, { row, cell, rows }]) => ({
        row,
        note: `${titleOf(column)} gives no opt-in time for ${count(rows, 'row')}: ${quote(cell)} ${String(readDate(cell))}.`,
      })),
      ...fileNotes(table, columns, header),
    ]
    return { columns: columns.map(describe), questions: asked, notes }
  }

  return { add, report }
}
