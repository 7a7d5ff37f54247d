import type { Column } from './find-columns'
import { looksLikeDate } from './read-date'
import { answerIn } from './survey'
import { readAnswer, type Answer } from './words'

/** What a cell says against mailing its person. `never` is someone who was never on the list. */
export type Mark = 'left' | 'never' | 'waiting' | 'unclear'
type Marks = Partial<Record<Answer | 'date', Mark>>

const BY_WORD: Marks = { left: 'left', never: 'never', waiting: 'waiting', unknown: 'unclear' }

const MARKS: Partial<Record<Column['meaning'], Marks>> = {
  status: { ...BY_WORD, no: 'left' },
  confirmed: { ...BY_WORD, no: 'waiting' },
  left: { ...BY_WORD, yes: 'left', date: 'left' },
}

const MOST_OFFERED = 20

function answerOf(cell: string) {
  const answer = readAnswer(cell)
  return answer === 'unknown' && looksLikeDate(cell) ? 'date' : answer
}

function markByMeaning({ meaning, choice, survey, mayBeOptOut }: Column) {
  const marks = MARKS[meaning]
  // Where others have ticked a box, an empty one may be a refusal.
  const isTickBox =
    meaning === 'status' &&
    [...survey.seen.word, ...survey.seen.code].some((cell) => readAnswer(cell) === 'yes')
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
 * Reads one column's cells, and gathers the answers that staff are offered to choose from: those in
 * doubt first. An answer that they were not offered stays in doubt.
 */
export function markReader(column: Column) {
  const { meaning, choice, survey } = column
  const usual = markByMeaning(
    meaning === 'answers' ? { ...column, meaning: column.found, choice: undefined } : column,
  )
  const optedOut = new Set(choice?.optedOut?.map(answerIn))
  const doubted = new Set<string>()

  function read(cell: string): Mark | undefined {
    const mark = usual(cell)
    const answer = answerIn(cell)
    if (mark && doubted.size < MOST_OFFERED) doubted.add(answer)
    if (meaning !== 'answers') return mark
    if (optedOut.has(answer)) return 'left'
    if (mark === 'waiting' || mark === 'never') return mark
    return mark && !(optedOut.size && doubted.has(answer)) ? 'unclear' : undefined
  }

  function answers() {
    const seen = Object.values(survey.seen).flatMap((cells) => [...cells].map(answerIn))
    const offered = [...new Set([...doubted, ...seen])].slice(0, MOST_OFFERED)
    if (survey.filled < survey.rows && !offered.includes('')) offered.push('')
    const isLeft = (answer: string) =>
      meaning === 'answers' ? optedOut.has(answer) : usual(answer) === 'left'
    return offered.map((answer) => ({ answer, optedOut: isLeft(answer) }))
  }

  return { ...column, read, answers }
}

export type MarkReader = ReturnType<typeof markReader>
