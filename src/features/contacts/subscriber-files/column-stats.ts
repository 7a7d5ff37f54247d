import { readText } from '@/lib/tables/cells'
import { looksLikeDate } from './read-date'

const MAX_ANSWERS = 40
const LONGEST_ANSWER = 100

export type Shape = 'date' | 'code' | 'data' | 'word'

/**
 * `code` is a single digit. `data` cannot be the answer to a question: a phone number, an amount,
 * an id, an address or a link.
 */
export function shapeOf(cell: string): Shape {
  if (looksLikeDate(cell)) return 'date'
  if (/^-?\d([.,]0+)?$/.test(cell)) return 'code'
  if (/\s/.test(cell)) return /\d/.test(cell) && !/\p{L}{2}/u.test(cell) ? 'data' : 'word'
  return /\d|.@.|:\/\/|^www\./.test(cell) ? 'data' : 'word'
}

/** Normalises a cell, for showing it to staff and comparing it with their choice. */
export const normaliseAnswer = (cell: string) => cell.slice(0, LONGEST_ANSWER).toLowerCase()

/** Statistics of one column, over all the rows that have an address. */
export type ColumnStats = {
  rows: number
  filled: number
  /** The first distinct values of each shape. */
  seen: Record<Shape, Set<string>>
}

export const emptyStats = (): ColumnStats => ({
  rows: 0,
  filled: 0,
  seen: { date: new Set(), code: new Set(), data: new Set(), word: new Set() },
})

export function addToStats(stats: ColumnStats, typed: string | undefined) {
  stats.rows++
  const cell = typed && readText(typed)
  if (!cell) return
  stats.filled++
  const seen = stats.seen[shapeOf(cell)]
  if (seen.size < MAX_ANSWERS) seen.add(cell)
}
