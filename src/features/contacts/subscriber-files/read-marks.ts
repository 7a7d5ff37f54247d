import type { Column } from './find-columns'
import { looksLikeDate } from './read-date'
import { normaliseAnswer } from './column-stats'
import { readAnswer, type Answer } from './words'

/**
 * A cell's reason not to mail the person. `left` means opted out, `never` means never subscribed,
 * `waiting` means not yet confirmed, and `unclear` means that staff must decide.
 */
export type Mark = 'left' | 'never' | 'waiting' | 'unclear'
type Marks = Partial<Record<Answer | 'date', Mark>>

const BY_WORD: Marks = { left: 'left', never: 'never', waiting: 'waiting', unknown: 'unclear' }

const MARKS: Partial<Record<Column['meaning'], Marks>> = {
  status: { ...BY_WORD, no: 'left' },
  confirmed: { ...BY_WORD, no: 'waiting' },
  left: { ...BY_WORD, yes: 'left', date: 'left' },
}

const MAX_OFFERED = 20

function answerOf(cell: string) {
  const answer = readAnswer(cell)
  return answer === 'unknown' && looksLikeDate(cell) ? 'date' : answer
}

function markByMeaning({ meaning, choice, stats, mayBeOptOut }: Column) {
  const marks = MARKS[meaning]
  // In a column where other rows say yes, an empty cell may be a refusal.
  const isTickBox =
    meaning === 'status' &&
    [...stats.seen.word, ...stats.seen.code].some((cell) => readAnswer(cell) === 'yes')
  return (cell: string): Mark | undefined => {
    if (!cell) return isTickBox && !choice?.restIsFine ? 'unclear' : undefined
    if (marks) {
      const mark = marks[answerOf(cell)]
      return mark === 'unclear' && choice?.restIsFine ? undefined : mark
    }
    if (meaning === 'leftIfFilled') return readAnswer(cell) === 'no' ? undefined : 'left'

    return !choice && mayBeOptOut(cell) ? 'unclear' : undefined
  }
}

/**
 * Reads one column's cells, and collects the values that staff can mark as "opted out", with the
 * suspect values first. A suspect value that did not fit on that list stays unclear.
 */
export function markReader(column: Column) {
  const { meaning, choice, stats } = column
  const defaultMark = markByMeaning(
    meaning === 'answers' ? { ...column, meaning: column.found, choice: undefined } : column,
  )
  const optedOut = new Set(choice?.optedOut?.map(normaliseAnswer))
  const suspectAnswers = new Set<string>()

  function read(cell: string): Mark | undefined {
    const mark = defaultMark(cell)
    const answer = normaliseAnswer(cell)
    if (mark && suspectAnswers.size < MAX_OFFERED) suspectAnswers.add(answer)
    if (meaning !== 'answers') return mark
    if (optedOut.has(answer)) return 'left'
    if (mark === 'waiting' || mark === 'never') return mark
    return mark && !(optedOut.size && suspectAnswers.has(answer)) ? 'unclear' : undefined
  }

  function answers() {
    const seen = Object.values(stats.seen).flatMap((cells) => [...cells].map(normaliseAnswer))
    const offered = [...new Set([...suspectAnswers, ...seen])].slice(0, MAX_OFFERED)
    if (stats.filled < stats.rows && !offered.includes('')) offered.push('')
    const isLeft = (answer: string) =>
      meaning === 'answers' ? optedOut.has(answer) : defaultMark(answer) === 'left'
    return offered.map((answer) => ({ answer, optedOut: isLeft(answer) }))
  }

  return { ...column, read, answers }
}

export type MarkReader = ReturnType<typeof markReader>
