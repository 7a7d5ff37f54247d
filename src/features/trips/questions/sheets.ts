import { earlierAnswers, missingFrom, questionsFor } from '@/features/sales/bookings/answers'
import type { Asked } from '@/features/sales/bookings/questions'
import { travellersOf, type Traveller } from '@/features/sales/bookings/travellers'
import type { Booking } from '@/payload-types'
import { shownValues } from './save-answers'

/** One form: the questions for a traveller or, without one, for the booking, with their answers. */
export function sheetOf(booking: Booking, asked: Asked, traveller?: Traveller) {
  const questions = questionsFor(asked, traveller)
  return {
    travellerId: traveller?.id,
    questions,
    values: shownValues(booking, traveller, questions),
    earlier: earlierAnswers(traveller ?? booking, questions).map(({ label, value }) => ({
      label,
      value: value ?? '',
    })),
    missing: missingFrom(booking, asked, traveller).map(({ title }) => title),
  }
}

export type Sheet = ReturnType<typeof sheetOf>

export const sheetsOf = (booking: Booking, asked: Asked) => ({
  ofBooking: sheetOf(booking, asked),
  travellers: travellersOf(booking).map((traveller) => sheetOf(booking, asked, traveller)),
  waiver: asked.waiver,
})
