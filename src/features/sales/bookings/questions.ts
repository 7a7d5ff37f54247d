// What a tour asks of its travellers: questions, and perhaps a waiver.
import { createHash } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { PUBLISHING, withDraftContent } from '@/features/catalog/departures/booked-tour'
import { addDays, type Day } from '@/lib/base/day'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking, Departure, Tour } from '@/payload-types'
import { isReady, READY_QUESTIONS, standardRows } from './ready-questions'
import { travellerDetails, type DetailInput } from './traveller-details'

export type Due = { dueDays?: number; dueDate?: Day }

export type Question = Due & {
  /** The name of a traveller's detail, or the key that its answers are stored under. */
  name: string
  label: string
  /** What the tour calls it. The three parts of a flight share this. */
  title: string
  hint?: string
  input: DetailInput | 'file'
  isRequired: boolean
  isOfBooking: boolean
}

export type Waiver = Due & { id: string; text: string }

export type Asked = { questions: Question[]; waiver?: Waiver }

export type QuestionRow = NonNullable<Tour['questions']>[number]

const digest = (...parts: unknown[]) =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16)

/**
 * An operator's own question is known by its words, whatever their case and final punctuation. So an
 * answer never passes to a question that was reworded, and it follows a booking to any tour that asks
 * the same.
 */
export function keyOf({ kind, label }: QuestionRow) {
  if (isReady(kind)) return kind
  const words = (label ?? '')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^ |[ .?!:]+$/g, '')
  return `q${digest(kind, words)}`
}

export const choicesIn = (text: string | null | undefined) => [
  ...new Set((text ?? '').split('\n').flatMap((line) => line.replace(/\s+/g, ' ').trim() || [])),
]

function ownInput({ kind, choices }: QuestionRow): Question['input'] {
  if (kind === 'text') return { maxLength: 1000 }
  if (kind === 'date') return 'day'
  if (kind === 'file') return 'file'
  const values = kind === 'choice' ? choicesIn(choices) : ['Yes', 'No']
  return { choices: values.map((value) => ({ value, label: value })) }
}

const dueOn = (startDate: Day, dueDays: number | null | undefined): Due =>
  Number.isInteger(dueDays) && dueDays != null && dueDays >= 0 && dueDays <= 365
    ? { dueDays, dueDate: addDays(startDate, -dueDays) }
    : {}

function questionsIn(row: QuestionRow, startDate: Day): Question[] {
  const terms = { isRequired: Boolean(row.required), ...dueOn(startDate, row.dueDays) }
  if (isReady(row.kind)) {
    const { title, details } = READY_QUESTIONS[row.kind]
    return details.map((name) => {
      const { label, input, hint } = travellerDetails[name]
      return { name, label, title, input, hint, isOfBooking: false, ...terms }
    })
  }
  // The draft of a tour that was never published has not been checked.
  const label = row.label?.trim()
  if (!row.kind || !label) return []
  const own = { label, title: label, hint: row.hint?.trim() || undefined, input: ownInput(row) }
  return [{ name: keyOf(row), ...own, isOfBooking: row.askedOf === 'booking', ...terms }]
}

type Asking = Pick<Tour, 'asks' | 'questions' | 'waiver'>

function askedBy({ asks, questions, waiver }: Asking, startDate: Day): Asked {
  const rows = asks === 'nothing' ? [] : asks === 'chosen' ? (questions ?? []) : standardRows()
  const text = waiver?.text?.trim()
  return {
    questions: rows
      .filter((row, index) => rows.findIndex((other) => keyOf(other) === keyOf(row)) === index)
      .flatMap((row) => questionsIn(row, startDate)),
    waiver: text ? { id: digest(text), text, ...dueOn(startDate, waiver?.dueDays) } : undefined,
  }
}

/** What each of these departures asks, by its id. Each tour is read once. */
export async function askedByDeparture(req: PayloadRequest, departures: Departure[]) {
  const asking = new Map<string, Asking>()
  const ids = [...new Set(departures.map(({ tour }) => idOf(tour)))]
  const { docs } = await req.payload.find({
    collection: 'tours',
    where: { id: { in: ids } },
    select: { asks: true, questions: true, waiver: true, ...PUBLISHING },
    sort: 'id',
    depth: 0,
    pagination: false,
    req,
  })
  for (const tour of docs) asking.set(tour.id, await withDraftContent(req.payload, tour))
  return new Map(
    departures.map(({ id, tour, startDate }) => [
      id,
      askedBy(asking.get(idOf(tour)) ?? {}, startDate),
    ]),
  )
}

const NOTHING: Asked = { questions: [] }

export const askedOn = async (req: PayloadRequest, departure: Departure) =>
  (await askedByDeparture(req, [departure])).get(departure.id) ?? NOTHING

export const askedOf = async (req: PayloadRequest, booking: Booking) =>
  askedOn(req, await findOrRefuse(req, 'departures', idOf(booking.departure)))

/** Returns a function that says what is asked of any booking on these departures. */
export async function askedOnEach(req: PayloadRequest, departures: Departure[]) {
  const asked = await askedByDeparture(req, departures)
  return (booking: Booking): Asked => asked.get(idOf(booking.departure)) ?? NOTHING
}
