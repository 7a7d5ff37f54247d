import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { earlierAnswers, inWords, valueOf, type Answer } from '@/features/sales/bookings/answers'
import type { Question } from '@/features/sales/bookings/questions'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import {
  BASIC_DETAILS,
  detailNames,
  isDetail,
  travellerDetails,
} from '@/features/sales/bookings/traveller-details'
import { knownName, type Traveller } from '@/features/sales/bookings/travellers'
import { addMonths } from '@/lib/base/day'
import { fieldRefusal, Refusal, type FieldErrors } from '@/lib/base/errors'
import { parseInput } from '@/lib/cms/endpoint'
import type { Booking } from '@/payload-types'
import { openAnswers, questionsChanged, saveOnTraveller, withAnswers, type Whose } from './answerer'
import { valueSchema, type answersSchema } from './schema'

const MIN_AGE = 12

export type Values = Record<string, string>

type Sent = z.output<typeof answersSchema>
type Known = Pick<Question, 'name' | 'label' | 'input'>

/** Only its words are left of a question that is no longer asked, so its answer is edited as text. */
export const earlierQuestion = ({ question: name, label, file }: Answer): Known => ({
  name,
  label,
  input: file ? 'file' : { maxLength: 1000 },
})

/** What a form shows for these questions. */
export const shownValues = (
  booking: Booking,
  traveller: Traveller | undefined,
  questions: Known[],
): Values =>
  Object.fromEntries(
    questions.map(({ name }) => [
      name,
      traveller && name === 'name'
        ? (knownName(booking, traveller) ?? '')
        : valueOf(traveller ?? booking, name),
    ]),
  )

/** A call that does not say what it showed replaces the basic details that the tour asks. */
function sentDetails(sent: Sent, questions: Question[]) {
  const asked = new Set(questions.map(({ name }) => name))
  const replaced = sent.shown ? [] : BASIC_DETAILS.filter((name) => asked.has(name))
  return detailNames
    .filter((name) => sent[name] !== undefined || replaced.includes(name))
    .map((name) => ({ name, ...travellerDetails[name] }))
}

/** The values that were edited, checked. A choice that is no longer offered can so stay as it is. */
function editedValues(known: Known[], sent: Sent, stored: Values) {
  const typed = (name: string) => (isDetail(name) ? sent[name] : sent.answers[name]) ?? ''
  // The booker's name is shown before it is stored, so it counts as given once they save it.
  const edited = known.filter(({ name }) =>
    typed(name) === stored[name] ? name === 'name' : typed(name) !== sent.shown?.[name],
  )
  const schema = z.object(Object.fromEntries(edited.map((each) => [each.name, valueSchema(each)])))
  return parseInput(schema, Object.fromEntries(edited.map(({ name }) => [name, typed(name)])))
}

/** Keeps what staff or a companion have stored since the page showed `shown`. */
function merged(known: Known[], edited: Values, shown: Partial<Values>, stored: Values) {
  const changes: Values = {}
  const fields: FieldErrors = {}
  for (const question of known) {
    const { name } = question
    const mine = edited[name]
    const before = shown[name]?.trim()
    const theirs = stored[name]?.trim() ?? ''
    if (mine === undefined) continue
    if (before === undefined || theirs === before || theirs === mine) changes[name] = mine
    else if (mine !== before) {
      const change = theirs ? `changed this to “${inWords(question, theirs)}”` : 'emptied this'
      fields[name] = `Someone else has ${change}. Save again to replace it with what you see here.`
    }
  }
  if (Object.keys(fields).length)
    throw new Refusal(409, Object.values(fields).join(' '), { fields, stored })
  return changes
}

export const saveAnswers = (req: PayloadRequest, whose: Whose, sent: Sent) =>
  withBooking(req, whose.bookingId, async (booking) => {
    const { trip, traveller, answerer, questions } = await openAnswers(req, booking, whose)
    // Staff can also correct or remove an answer whose question is no longer asked.
    const earlier = whose.byStaff ? earlierAnswers(answerer, questions).map(earlierQuestion) : []
    const own = Object.keys(sent.answers).map((key) => {
      const question = [...questions, ...earlier].find(({ name }) => name === key)
      if (!question || isDetail(key)) throw questionsChanged()
      return question
    })
    const known = [...(traveller ? sentDetails(sent, questions) : []), ...own]
    const stored = shownValues(booking, traveller, known)
    const changes = merged(known, editedValues(known, sent, stored), sent.shown ?? {}, stored)
    if (changes.birthDate && addMonths(changes.birthDate, MIN_AGE * 12) > trip.startDate)
      throw fieldRefusal(
        'birthDate',
        `Please check this date: travellers must be at least ${MIN_AGE} on the first day.`,
      )

    const answers = withAnswers(
      answerer,
      own
        .filter(({ name }) => name in changes)
        .map(({ name, label }) => ({ question: name, label, value: changes[name] })),
    )
    const details = Object.fromEntries(Object.entries(changes).filter(([name]) => isDetail(name)))
    if (traveller) await saveOnTraveller(req, booking, traveller, { ...details, answers })
    else await saveBooking(req, booking, { answers })
  })
