import { badFile, type Row } from '@/lib/tables/rows'
import { readAddress } from './cells'
import { meaningOf } from './headings'

const HEADER_WITHIN = 50
const SAMPLE_ROWS = 500

const hasAddress = ({ cells }: Row) => cells.some((cell) => readAddress(cell))

/** The row near the top with the most headings that we know. A title has fewer. */
function findHeader(rows: Row[]) {
  let header: Row | undefined
  let most = 1
  let pastAddresses = false
  for (const row of rows.slice(0, HEADER_WITHIN)) {
    if (hasAddress(row)) {
      if (header && most > 1) break
      pastAddresses = true
      continue
    }
    const known = row.cells.map(meaningOf).filter(Boolean)
    // A title may hold its author's address, but below an address it takes more to be a header.
    if (pastAddresses && !(known.includes('email') && known.length > 1)) continue
    if (known.length >= most) [header, most] = [row, known.length]
  }
  return header
}

function findAddresses(body: Row[], headings: string[]) {
  const headed = headings.map(meaningOf)
  const counts: number[] = []
  for (const { cells } of body.slice(0, SAMPLE_ROWS))
    cells.forEach((cell, at) => (counts[at] = (counts[at] ?? 0) + (readAddress(cell) ? 1 : 0)))
  const named = counts.findIndex((count, at) => count > 0 && headed[at] === 'email')
  if (named >= 0) return named
  const most = Math.max(0, ...counts)
  // Under a real header, another column's addresses are someone else's: a referrer's, say.
  if (headed.includes('email') && (!most || headed.length > 1)) return headed.indexOf('email')
  if (most) return counts.indexOf(most)
  throw badFile('No email addresses were found. The file needs a column of them, headed "Email".')
}

/** The header, the rows below it, and the column of addresses unless staff have chosen one. */
export function findTable(rows: Row[], chosen?: number) {
  const found = findHeader(rows)
  const body = found ? rows.slice(rows.indexOf(found) + 1) : rows
  const addresses = chosen ?? findAddresses(body, found?.cells ?? [])
  const isOnlyTitle = found?.cells.length === 1 && addresses > 0
  const header = isOnlyTitle ? undefined : found
  // A header in a language that we do not know still tells staff what its columns are.
  const above = body[body.slice(0, HEADER_WITHIN).findIndex(hasAddress) - 1]?.cells ?? []
  const isHeader = above.length > 1 && above[addresses] && !/[@\d]/.test(above.join())
  return { header, headings: header?.cells ?? (isHeader ? above : []), body, addresses }
}
