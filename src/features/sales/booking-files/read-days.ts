import { addDays, type Day } from '@/lib/base/day'
import { possibleDays, TIME } from '@/lib/tables/days'
import type { DateOrder } from './report'

const LONGEST_DATE = 60
// A spreadsheet's day numbers from 2000 to 2064. A date cell that has lost its format shows one.
const DAY_NUMBER = /^(3[7-9]|[45]\d)\d{3}(?=([.,]\d+)?$)/
const DAY_ZERO = '1899-12-30'
const WEEKDAY = /^\p{L}+\.?,? (?=\d\d?\D+\d|\p{L})(?!\d\d?\w*,? \d+$)/u
const IN_FIGURES = /^(\d\d?) ?([./ -]) ?(\d\d?)\b/

/** Every day that a cell could mean. Of two, the first has the day first. */
export function daysIn(cell: string): Day[] {
  if (cell.length > LONGEST_DATE) return []
  const [dayNumber] = DAY_NUMBER.exec(cell) ?? []
  if (dayNumber) return [addDays(DAY_ZERO, Number(dayNumber))]
  const date = cell.replace(/\s+/g, ' ').replace(TIME, '').replace(/[,.]$/, '').replace(WEEKDAY, '')
  return possibleDays(/\d{4}/.test(date) ? date : date.replace(/'?\b(\d\d)$/, '20$1'))
}

const markIn = (cell: string) => IN_FIGURES.exec(cell)?.[2]

/** The order that a date such as 13/5/27 proves. */
function orderProvedBy(cell: string): DateOrder | undefined {
  const [, first, , second] = IN_FIGURES.exec(cell) ?? []
  if (Number(first) > 12 === Number(second) > 12 || !daysIn(cell).length) return undefined
  return Number(first) > 12 ? 'day-first' : 'month-first'
}

/** The orders that these cells prove, for each mark between the figures. */
function evidenceIn(cells: string[]) {
  const evidence = new Map<string | undefined, Set<DateOrder>>()
  for (const cell of new Set(cells)) {
    const order = orderProvedBy(cell)
    if (order) evidence.set(markIn(cell), (evidence.get(markIn(cell)) ?? new Set()).add(order))
  }
  return (cell: string) => [...(evidence.get(markIn(cell)) ?? [])]
}

/**
 * Returns a reader for each date column. A date such as 05/06/2027 follows the other dates of its
 * column, then staff's answer, and then the file's other columns. With full stops, the day is first.
 * If none of these decides, the reader returns both days.
 */
export function dayReaders(columns: string[][], chosen?: DateOrder) {
  const inFile = evidenceIn(columns.flat())
  return columns.map((cells) => {
    const inColumn = evidenceIn(cells)
    function orderOf(cell: string) {
      const [proved, contrary] = inColumn(cell)
      if (proved) return contrary ? chosen : proved
      if (markIn(cell) === '.' && !inFile(cell).includes('month-first')) return 'day-first'
      return chosen ?? (inFile(cell).length === 1 ? inFile(cell)[0] : undefined)
    }
    return (cell: string): Day[] => {
      const days = daysIn(cell)
      const order = days.length > 1 && orderOf(cell)
      return order ? days.filter((_, at) => at === Number(order === 'month-first')) : days
    }
  })
}
