import { quote, readAddress } from '@/lib/tables/cells'
import type { Table } from '@/lib/tables/read-table'
import { forEachWithPauses, type Row } from '@/lib/tables/rows'
import { meaningOf } from './headings'
import type { Question } from './report'
import { anyOf, lettersAndDigits, OPT_OUT_STEMS } from './words'

/** A sign that some rows are opt-outs, found in a file name, a title or another sheet. */
export type OptOutHint = Pick<Question, 'about' | 'text'> & {
  appliesTo: (entry: { row: number; email: string }) => boolean
}

const OPT_OUTS = anyOf(`${OPT_OUT_STEMS} bounce complain donot(e?mail|contact)`)
const namesOptOuts = (text: string) => text.length < 200 && OPT_OUTS.test(lettersAndDigits(text))

type Layout = { header?: Row; addresses: number; hasStatuses: boolean }

/**
 * Several mailing tools export unsubscribed people as a separate file, which looks like any other
 * list except for its name.
 */
export function hintsInTitle(
  { format, rows }: Table,
  fileName: string,
  { header, addresses, hasStatuses }: Layout,
): OptOutHint[] {
  const names = [
    fileName,
    format.kind === 'xlsx' ? format.sheet : '',
    header?.cells[addresses] ?? '',
  ]
  const name = hasStatuses ? undefined : names.find(namesOptOuts)
  const hint = (text: string, from: number): OptOutHint[] => [
    {
      about: 'title',
      text: `${quote(text)} suggests a list of people who opted out. If so, import ${from ? 'the rows below it, in a file of their own,' : 'it'} as that.`,
      appliesTo: ({ row }) => row > from,
    },
  ]
  if (name) return hint(name, 0)
  // Look for a title row, or the header of a second export that was pasted below the first.
  for (const { row, cells } of rows) {
    if (cells.some((cell) => cell.includes('@'))) continue
    const filled = cells.filter(Boolean)
    const isTitle = filled.length === 1 && !hasStatuses && (cells[0] || cells[addresses])
    const isHeader =
      cells.join() !== header?.cells.join() && filled.some((cell) => meaningOf(cell) === 'email')
    const text = row !== header?.row && (isTitle || isHeader) && filled.find(namesOptOuts)
    if (text) return hint(text, row)
  }
  return []
}

/** Another sheet that repeats some of the addresses may list people who unsubscribed. */
export const hintsInOtherSheets = ({ unread }: Table) =>
  Promise.all(
    unread.map(async ({ name, rows }): Promise<OptOutHint> => {
      const emails = new Set<string | undefined>()
      await forEachWithPauses(rows, ({ cells }) =>
        cells.forEach((cell) => emails.add(readAddress(cell)?.email)),
      )
      return {
        about: 'sheet',
        text: `The sheet ${quote(name)} repeats addresses, and may list people who opted out. If so, import it as that.`,
        appliesTo: ({ email }) => emails.has(email),
      }
    }),
  )
