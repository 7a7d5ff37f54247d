import { kindOf, meaningOf } from './headings'
import type { ColumnChoice, Meaning } from './meanings'
import { shapeOf, type Survey } from './survey'
import { readAnswer, saysLeftTheList, speaksOfLeaving } from './words'

export type Column = {
  at: number
  heading: string
  meaning: Meaning
  /** What it is taken as unless staff choose. */
  found: Meaning
  survey: Survey
  isGuessedName?: boolean
  /** Staff have said what it is. */
  choice?: ColumnChoice
  /** Whether a filled cell, which the meaning does not account for, may record an opt-out. */
  mayBeOptOut: (cell: string) => boolean
}

const NAME = /^\p{L}[\p{L}\p{M} .,'’-]+$/u
// A question has a few answers. With this many different words, a column is free text.
const FREE_TEXT = 12
const SINGLE: Meaning[] = ['email', 'name', 'firstName', 'lastName', 'source']

const never = () => false
const always = () => true

/** Only words that are about mail for sure. A bare yes, no or digit could answer anything. */
function holdsStatuses({ seen: { word, code, date } }: Survey) {
  const words = [...word]
  const isStatus = (cell: string) =>
    !['yes', 'no', 'unknown'].includes(readAnswer(cell)) && cell.split(' ').length < 4
  const isAboutMail = (cell: string) => saysLeftTheList(cell) || /^(subscribed|opt)/i.test(cell)
  const isSure = words.some(isAboutMail) || words.join().toLowerCase() === 'active'
  return isSure && !code.size && !date.size && words.every(isStatus)
}

/** Names of people, firms or towns: capitalised, on most rows, and mostly different. */
function holdsNames({ rows, filled, seen }: Survey) {
  const isName = (cell: string) =>
    NAME.test(cell) && !/^\p{Ll}+$/u.test(cell) && readAnswer(cell) === 'unknown'
  const words = [...seen.word]
  if (words.length >= FREE_TEXT)
    return filled >= rows / 5 && words.filter((cell) => NAME.test(cell)).length > words.length / 2
  const isVaried = words.length > filled * 0.7
  return isVaried && filled >= rows / 2 && words.filter(isName).length > words.length / 2
}

/** For a column that neither its heading nor its words explain. */
function doubtsByShape(survey: Survey, heading: string) {
  const { rows, filled, seen } = survey
  // Where every row has a date or a number of its own, nobody is singled out.
  const isOnEveryRow = filled === rows && (rows > 1 || !heading)
  const isNumbering = isOnEveryRow && seen.code.size === rows && !seen.code.has('0')
  // Text on a few rows may be their reasons for leaving.
  const isText =
    (seen.word.size >= FREE_TEXT && filled >= rows / 2) || (!heading && holdsNames(survey))
  const doubts = {
    // A list of those who left has a date on every row too, and only its heading would say so.
    date: Boolean(heading) || !isOnEveryRow || seen.word.size > 0,
    code: !isNumbering && !seen.data.size,
    data: false,
    word: !isText,
  }
  return (cell: string) =>
    doubts[shapeOf(cell)] ||
    speaksOfLeaving(cell) ||
    (shapeOf(cell) === 'word' && ['yes', 'no'].includes(readAnswer(cell)))
}

type Found = { headings: string[]; hasHeader: boolean; addresses: number }

export function findColumns(
  surveys: Survey[],
  { headings, hasHeader, addresses }: Found,
  choiceAt: (at: number) => ColumnChoice | undefined,
): Column[] {
  const taken = new Set(surveys.flatMap((_, at) => choiceAt(at)?.as ?? []))
  taken.add('email')

  function read(survey: Survey, heading: string): [Meaning, Column['mayBeOptOut']] {
    const headed = meaningOf(heading)
    if (headed === 'optedInAt') return [headed, (cell) => ['word', 'code'].includes(shapeOf(cell))]
    // "Withdrawn" under this heading is about advertising alone.
    if (headed === 'consent')
      return [
        headed,
        (cell) => (readAnswer(cell) === 'left' ? saysLeftTheList(cell) : speaksOfLeaving(cell)),
      ]
    if (headed && !(SINGLE.includes(headed) && taken.has(headed))) return [headed, speaksOfLeaving]
    const kind = kindOf(heading, headings)
    if (kind === 'unrelated') return ['ignore', never]
    if (holdsStatuses(survey) && (kind !== 'ordinary' || survey.filled === survey.rows))
      return ['status', never]
    if (kind === 'suspect') return ['ignore', always]
    if (kind === 'ordinary') return ['ignore', speaksOfLeaving]
    if (!hasHeader && !taken.has('name') && holdsNames(survey))
      return ['name', doubtsByShape(survey, '')]
    return ['ignore', doubtsByShape(survey, heading)]
  }

  return surveys.map((survey, at) => {
    const heading = headings[at] ?? ''
    const choice = choiceAt(at)
    if (at === addresses)
      return { at, heading, survey, meaning: 'email', found: 'email', mayBeOptOut: never }
    const [found, mayBeOptOut] = read(survey, heading)
    const meaning = choice?.as ?? found
    taken.add(meaning)
    const isGuessedName = meaning === 'name' && !choice && !hasHeader
    return { at, heading, survey, meaning, found, isGuessedName, choice, mayBeOptOut }
  })
}
