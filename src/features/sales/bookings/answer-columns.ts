import type { CsvColumns } from '@/lib/tables/csv-response'
import type { Booking } from '@/payload-types'
import { valueOf, WAIVER } from './answers'
import type { Asked, Question } from './questions'
import { BASIC_DETAILS, detailNames, travellerDetails } from './traveller-details'
import type { Traveller } from './travellers'
import { hasSigned, standingSignatures } from './waiver-rules'

type Row = { booking: Booking; traveller: Traveller; isFirst: boolean }

type Column = Pick<Question, 'name' | 'label' | 'isOfBooking'>

function answeredIn({ booking, traveller }: Row): Column[] {
  const details = detailNames.filter((name) => traveller[name])
  return [
    ...details.map((name) => ({ name, label: travellerDetails[name].label, isOfBooking: false })),
    ...[traveller, booking].flatMap((answerer) =>
      (answerer.answers ?? [])
        .filter(({ value }) => value)
        .map(({ question: name, label }) => ({ name, label, isOfBooking: answerer === booking })),
    ),
  ]
}

/**
 * A column for each question that is asked or that anyone has answered, and one for the waiver. No
 * heading repeats another, or one of `taken`.
 */
export function answerColumns({ questions, waiver }: Asked, rows: Row[], taken: string[]) {
  const columns: CsvColumns<Row> = {}
  if (waiver)
    columns[WAIVER] = ({ traveller }) => {
      if (hasSigned(traveller, waiver)) return 'Signed'
      return standingSignatures(traveller).length ? 'Signed another text' : ''
    }
  const seen = new Set(BASIC_DETAILS.map((name) => `${name} false`))
  for (const { name, label, isOfBooking } of [...questions, ...rows.flatMap(answeredIn)]) {
    if (seen.has(`${name} ${isOfBooking}`)) continue
    seen.add(`${name} ${isOfBooking}`)
    const wanted = isOfBooking ? `${label} (for the booking)` : label
    // An object puts a key of digits first.
    const isFree = (text: string) =>
      !(text in columns || taken.includes(text) || /^\d+$/.test(text))
    let heading = wanted
    for (let number = 2; !isFree(heading); number++) heading = `${wanted} (${number})`
    columns[heading] = ({ booking, traveller, isFirst }) =>
      isOfBooking ? (isFirst ? valueOf(booking, name) : '') : valueOf(traveller, name)
  }
  return columns
}
