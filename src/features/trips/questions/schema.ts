import { z } from 'zod'
import type { Question } from '@/features/sales/bookings/questions'
import { optionalDay, optionalLine, requiredLine } from '@/lib/base/input'
import { readTime } from '@/lib/base/time-zone'

export const travellerId = requiredLine('The traveller’s id (travellerId)', 100)

/** A traveller's details stand beside these keys. Each value is checked once its question is known. */
export const answersSchema = z.looseObject({
  answers: z.record(z.string(), z.unknown(), 'The answers must be an object.').default({}),
  /** What the page showed in each field before it was edited. */
  shown: z
    .record(
      z.string(),
      z.string('What was shown must be text.'),
      'What was shown must be an object.',
    )
    .optional(),
})

export const travellerSchema = answersSchema.extend({ travellerId })

/** Without a traveller, it means the questions that are asked once for the booking. */
export const whose = { travellerId: optionalLine('The traveller’s id (travellerId)', 100) }

export const fileSchema = z.object({ ...whose, question: requiredLine('The question', 100) })

/** Every answer may be empty, so that travellers can fill in the rest later. */
export function valueSchema({ name, label, input }: Pick<Question, 'name' | 'label' | 'input'>) {
  const noun = name === 'name' ? 'Name' : /[?.:!]$/.test(label) ? 'This answer' : label
  // A browser turns the year 31 into 0031.
  if (input === 'day')
    return optionalDay(noun).refine(
      (day) => !day || day >= '1900',
      'Please give the year in full, with four digits.',
    )
  if (input === 'time')
    return optionalLine(noun, 10)
      .refine((time) => !time || readTime(time), `${noun} must be a time such as 09:30.`)
      .transform((time) => readTime(time) ?? '')
  if (input === 'file')
    return optionalLine(noun, 200).refine((text) => !text, 'Upload a file for this question.')
  if ('maxLength' in input) return optionalLine(noun, input.maxLength)
  return optionalLine(noun, 200).refine(
    (text) => !text || input.choices.some(({ value }) => value === text),
    `Please choose one of these: ${input.choices.map(({ value }) => value).join(', ')}.`,
  )
}
