import type { Rows } from '@/features/sales/statement/rows'
import { formatDay } from '@/lib/base/day'
import type { Booking } from '@/payload-types'
import type { Asked, Due, Question } from './questions'
import { isDetail } from './traveller-details'
import { namedTravellers, travellersOf, type Traveller } from './travellers'
import { hasSigned } from './waiver-rules'

export type Answer = NonNullable<Booking['answers']>[number]

/** A traveller, or the booking for the questions that are asked once. */
export type Answerer = Partial<Omit<Traveller, 'id'>>

export const answerTo = ({ answers }: Answerer, name: string) =>
  answers?.find(({ question }) => question === name)

/** As it is stored. For a file, this is its name. */
export const valueOf = (answerer: Answerer, name: string) =>
  (isDetail(name) ? answerer[name] : answerTo(answerer, name)?.value) ?? ''

export function inWords({ input }: Pick<Question, 'input'>, value: string) {
  if (input === 'day') return value && formatDay(value)
  const choices = typeof input === 'object' && 'choices' in input ? input.choices : []
  return choices.find((choice) => choice.value === value)?.label ?? value
}

export const questionsFor = ({ questions }: Asked, traveller: Traveller | undefined) =>
  questions.filter(({ isOfBooking }) => isOfBooking === !traveller)

/** Answers to questions that have since been reworded or removed. Each keeps the words it was given to. */
export const earlierAnswers = ({ answers }: Answerer, questions: Question[]) =>
  (answers ?? []).filter(
    ({ question, value }) => value && !questions.some(({ name }) => name === question),
  )

export const WAIVER = 'Waiver'

export type Missing = Due & { title: string; travellerId?: string; isWaiver?: true }

/** What a traveller has yet to give or, without one, what is missing for the booking as a whole. */
export function missingFrom(booking: Booking, asked: Asked, traveller?: Traveller): Missing[] {
  const travellerId = traveller?.id
  const answers = questionsFor(asked, traveller)
    .filter(({ isRequired, name }) => isRequired && !valueOf(traveller ?? booking, name))
    .filter(({ title }, index, all) => all.findIndex((each) => each.title === title) === index)
    .map(({ title, dueDays, dueDate }) => ({ title, dueDays, dueDate, travellerId }))
  const { waiver } = asked
  if (!traveller || !waiver || hasSigned(traveller, waiver)) return answers
  const { dueDays, dueDate } = waiver
  return [...answers, { title: WAIVER, dueDays, dueDate, travellerId, isWaiver: true }]
}

export const missingOn = (booking: Booking, asked: Asked) =>
  [...travellersOf(booking), undefined].flatMap((each) => missingFrom(booking, asked, each))

export const withDueDate = ({ title, dueDate }: Missing) =>
  dueDate ? `${title} (by ${formatDay(dueDate)})` : title

/** For a mail: each person who has something left to give, and what. */
export function missingRows(booking: Booking, asked: Asked): Rows {
  const missing = missingOn(booking, asked)
  return [...namedTravellers(booking), { id: undefined, name: 'For the booking' }].flatMap(
    ({ id, name }): Rows => {
      const own = missing.filter(({ travellerId }) => travellerId === id)
      return own.length ? [[name, own.map(withDueDate).join('\n')]] : []
    },
  )
}
