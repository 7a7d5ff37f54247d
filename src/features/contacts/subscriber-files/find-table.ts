import { readAddress } from '@/lib/tables/cells'
import { badFile, type Row } from '@/lib/tables/rows'
import { meaningOf } from './headings'

const MAX_HEADER_ROW = 50
const SAMPLE_ROWS = 500

const hasAddress = ({ cells }: Row) => cells.some((cell) => readAddress(cell))

/** The header is the row near the top with the most known headings. A title row has fewer. */
function findHeader(rows: Row[]) {
  let header: Row | undefined
  let most = 1
  let pastAddresses = false
  for (const row of rows.slice(0, MAX_HEADER_ROW)) {
    if (hasAddress(row)) {
      if (header && most > 1) break
      pastAddresses = true
      continue
    }
    const known = row.cells.map(meaningOf).filter(Boolean)
    // A title may contain its author's address, so the search continues past it. Below an address,
    // a header needs an email heading and at least one other known heading.
    if (pastAddresses && !(known.includes('email') && known.length > 1)) continue
    if (known.length >= most) {
      header = row
      most = known.length
    }
  }
  return header
}

function findEmailColumn(body: Row[], headings: string[]) {
  const meanings = headings.map(meaningOf)
  const counts: number[] = []
  for (const { cells } of body.slice(0, SAMPLE_ROWS))
    cells.forEach((cell, at) => (counts[at] = (counts[at] ?? 0) + (readAddress(cell) ? 1 : 0)))
  const named = counts.findIndex((count, at) => count > 0 && meanings[at] === 'email')
  if (named >= 0) return named
  const most = Math.max(0, ...counts)
  // When the header names an email column, addresses in other columns belong to someone else, such
  // as a referrer.
  if (meanings.includes('email') && (!most || meanings.length > 1)) return meanings.indexOf('email')
  if (most) return counts.indexOf(most)
  throw badFile('No email addresses were found. The file needs a column of them, headed "Email".')
}

/** Finds the header, the rows below it, and the email column (unless staff have chosen it). */
export function findTable(rows: Row[], chosen?: number) {
  const found = findHeader(rows)
  const body = found ? rows.slice(rows.indexOf(found) + 1) : rows
  const addresses = chosen ?? findEmailColumn(body, found?.cells ?? [])
  const isOnlyTitle = found?.cells.length === 1 && addresses > 0
  const header = isOnlyTitle ? undefined : found
  // A header in a language that we do not know still tells staff what the columns are.
  const above = body[body.slice(0, MAX_HEADER_ROW).findIndex(hasAddress) - 1]?.cells ?? []
  const isHeader = above.length > 1 && above[addresses] && !/[@\d]/.test(above.join())
  return { header, headings: header?.cells ?? (isHeader ? above : []), body, addresses }
}
