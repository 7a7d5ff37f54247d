import { readText } from './cells'
import { looksLikeDate } from './read-date'

const MAX_ANSWERS = 40
const LONGEST_ANSWER = 100

export type Shape = 'date' | 'code' | 'data' | 'word'

/** `data` is what cannot be an answer: a phone number, an amount, an id, an address or a link. */
export function shapeOf(cell: string): Shape {
  if (looksLikeDate(cell)) return 'date'
  if (/^-?\d([.,]0+)?$/.test(cell)) return 'code'
  if (/\s/.test(cell)) return /\d/.test(cell) && !/\p{L}{2}/u.test(cell) ? 'data' : 'word'
  return /\d|.@.|:\/\/|^www\./.test(cell) ? 'data' : 'word'
}

/** The spelling by which a cell is shown to staff as an answer, and compared with their choice. */
export const answerIn = (cell: string) => cell.slice(0, LONGEST_ANSWER).toLowerCase()

/** What one column holds, over all the rows that have an address. */
export type Survey = {
  rows: number
  filled: number
  /** The first different cells of each shape. */
  seen: Record<Shape, Set<string>>
}

export const emptySurvey = (): Survey => ({
  rows: 0,
  filled: 0,
  seen: { date: new Set(), code: new Set(), data: new Set(), word: new Set() },
})

export function addToSurvey(survey: Survey, typed: string | undefined) {
  survey.rows++
  const cell = typed && readText(typed)
  if (!cell) return
  survey.filled++
  const seen = survey.seen[shapeOf(cell)]
  if (seen.size < MAX_ANSWERS) seen.add(cell)
}
