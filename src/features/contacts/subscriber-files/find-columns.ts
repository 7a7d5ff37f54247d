import { kindOf, meaningOf } from './headings'
import type { ColumnChoice, Meaning } from './meanings'
import { shapeOf, type ColumnStats } from './column-stats'
import { readAnswer, isOptOutWord, mentionsOptOut } from './words'

export type Column = {
  at: number
  heading: string
  meaning: Meaning
  /** The meaning that we detected. It applies unless staff choose another. */
  found: Meaning
  stats: ColumnStats
  isGuessedName?: boolean
  /** Set when staff have chosen the column's meaning. */
  choice?: ColumnChoice
  /** Whether a filled cell may record an opt-out that the column's meaning does not cover. */
  mayBeOptOut: (cell: string) => boolean
}

const NAME = /^\p{L}[\p{L}\p{M} .,'’-]+$/u
// A column with this many different values is free text, not the answers to a question.
const FREE_TEXT = 12
const ONE_COLUMN_ONLY: Meaning[] = ['email', 'name', 'firstName', 'lastName', 'source']

const never = () => false
const always = () => true

/** Only words that are clearly about mail count. A plain yes, no or digit could answer anything. */
function holdsStatuses({ seen: { word, code, date } }: ColumnStats) {
  const words = [...word]
  const isStatus = (cell: string) =>
    !['yes', 'no', 'unknown'].includes(readAnswer(cell)) && cell.split(' ').length < 4
  const isAboutMail = (cell: string) => isOptOutWord(cell) || /^(subscribed|opt)/i.test(cell)
  const isSure = words.some(isAboutMail) || words.join().toLowerCase() === 'active'
  return isSure && !code.size && !date.size && words.every(isStatus)
}

/** Names of people, firms or towns are capitalised, fill most rows, and mostly differ. */
function holdsNames({ rows, filled, seen }: ColumnStats) {
  const isName = (cell: string) =>
    NAME.test(cell) && !/^\p{Ll}+$/u.test(cell) && readAnswer(cell) === 'unknown'
  const words = [...seen.word]
  if (words.length >= FREE_TEXT)
    return filled >= rows / 5 && words.filter((cell) => NAME.test(cell)).length > words.length / 2
  const isVaried = words.length > filled * 0.7
  return isVaried && filled >= rows / 2 && words.filter(isName).length > words.length / 2
}

/** Decides which cells may be opt-outs when neither the heading nor the values explain a column. */
function suspectByShape(stats: ColumnStats, heading: string) {
  const { rows, filled, seen } = stats
  // A date or a unique number on every row does not mark any one person as opted out.
  const isOnEveryRow = filled === rows && (rows > 1 || !heading)
  const isNumbering = isOnEveryRow && seen.code.size === rows && !seen.code.has('0')
  // Text on only a few rows may be those people's reasons for unsubscribing.
  const isText =
    (seen.word.size >= FREE_TEXT && filled >= rows / 2) || (!heading && holdsNames(stats))
  const isSuspect = {
    // A list of opt-outs also has a date on every row, and only the heading would show that. So
    // dates under an unknown heading are always suspect.
    date: Boolean(heading) || !isOnEveryRow || seen.word.size > 0,
    code: !isNumbering && !seen.data.size,
    data: false,
    word: !isText,
  }
  return (cell: string) =>
    isSuspect[shapeOf(cell)] ||
    mentionsOptOut(cell) ||
    (shapeOf(cell) === 'word' && ['yes', 'no'].includes(readAnswer(cell)))
}

type Found = { headings: string[]; hasHeader: boolean; addresses: number }

export function findColumns(
  allStats: ColumnStats[],
  { headings, hasHeader, addresses }: Found,
  choiceAt: (at: number) => ColumnChoice | undefined,
): Column[] {
  const taken = new Set(allStats.flatMap((_, at) => choiceAt(at)?.as ?? []))
  taken.add('email')

  function read(stats: ColumnStats, heading: string): [Meaning, Column['mayBeOptOut']] {
    const headingMeaning = meaningOf(heading)
    if (headingMeaning === 'optedInAt')
      return [headingMeaning, (cell) => ['word', 'code'].includes(shapeOf(cell))]
    // In a consent column, "Withdrawn" refers to advertising only, not to the newsletter.
    if (headingMeaning === 'consent')
      return [
        headingMeaning,
        (cell) => (readAnswer(cell) === 'left' ? isOptOutWord(cell) : mentionsOptOut(cell)),
      ]
    if (headingMeaning && !(ONE_COLUMN_ONLY.includes(headingMeaning) && taken.has(headingMeaning)))
      return [headingMeaning, mentionsOptOut]
    const kind = kindOf(heading, headings)
    if (kind === 'unrelated') return ['ignore', never]
    if (holdsStatuses(stats) && (kind !== 'ordinary' || stats.filled === stats.rows))
      return ['status', never]
    if (kind === 'suspect') return ['ignore', always]
    if (kind === 'ordinary') return ['ignore', mentionsOptOut]
    if (!hasHeader && !taken.has('name') && holdsNames(stats))
      return ['name', suspectByShape(stats, '')]
    return ['ignore', suspectByShape(stats, heading)]
  }

  return allStats.map((stats, at) => {
    const heading = headings[at] ?? ''
    const choice = choiceAt(at)
    if (at === addresses)
      return { at, heading, stats, meaning: 'email', found: 'email', mayBeOptOut: never }
    const [found, mayBeOptOut] = read(stats, heading)
    const meaning = choice?.as ?? found
    taken.add(meaning)
    const isGuessedName = meaning === 'name' && !choice && !hasHeader
    return { at, heading, stats, meaning, found, isGuessedName, choice, mayBeOptOut }
  })
}
