import type { Table } from '@/lib/tables/read-table'
import { forEachWithPauses, type Row } from '@/lib/tables/rows'
import { quote, readAddress } from './cells'
import { meaningOf } from './headings'
import type { Question } from './report'
import { anyOf, bare, LEAVING } from './words'

/** A sign outside the columns that some rows are opt-outs. */
export type FileDoubt = Pick<Question, 'about' | 'text'> & {
  holdsFor: (entry: { row: number; email: string }) => boolean
}

const OPT_OUTS = anyOf(`${LEAVING} bounce complain donot(e?mail|contact)`)
const namesOptOuts = (text: string) => text.length < 200 && OPT_OUTS.test(bare(text))

type Layout = { header?: Row; addresses: number; hasStatuses: boolean }

/** Several tools export those who left as a file of their own, which only its name tells apart. */
export function doubtAboutTitle(
  { format, rows }: Table,
  fileName: string,
  { header, addresses, hasStatuses }: Layout,
): FileDoubt[] {
  const names = [
    fileName,
    format.kind === 'xlsx' ? format.sheet : '',
    header?.cells[addresses] ?? '',
  ]
  const name = hasStatuses ? undefined : names.find(namesOptOuts)
  const doubt = (text: string, from: number): FileDoubt[] => [
    {
      about: 'title',
      text: `${quote(text)} suggests a list of people who opted out. If so, import ${from ? 'the rows below it, in a file of their own,' : 'it'} as that.`,
      holdsFor: ({ row }) => row > from,
    },
  ]
  if (name) return doubt(name, 0)
  // A title, or the header of a second export that was pasted below the first.
  for (const { row, cells } of rows) {
    if (cells.some((cell) => cell.includes('@'))) continue
    const filled = cells.filter(Boolean)
    const isTitle = filled.length === 1 && !hasStatuses && (cells[0] || cells[addresses])
    const isHeader =
      cells.join() !== header?.cells.join() && filled.some((cell) => meaningOf(cell) === 'email')
    const text = row !== header?.row && (isTitle || isHeader) && filled.find(namesOptOuts)
    if (text) return doubt(text, row)
  }
  return []
}

/** Another sheet that repeats some of the addresses may be the list of those who left. */
export const doubtAboutSheets = ({ unread }: Table) =>
  Promise.all(
    unread.map(async ({ name, rows }): Promise<FileDoubt> => {
      const emails = new Set<string | undefined>()
      await forEachWithPauses(rows, ({ cells }) =>
        cells.forEach((cell) => emails.add(readAddress(cell)?.email)),
      )
      return {
        about: 'sheet',
        text: `The sheet ${quote(name)} repeats addresses, and may list people who opted out. If so, import it as that.`,
        holdsFor: ({ email }) => emails.has(email),
      }
    }),
  )
