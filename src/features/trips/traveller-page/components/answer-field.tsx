import { useState } from 'react'
import type { Question } from '@/features/sales/bookings/questions'
import { isLaterPart } from '@/features/sales/bookings/ready-questions'
import type { DetailInput } from '@/features/sales/bookings/traveller-details'
import { formatDay } from '@/lib/base/day'
import { Field } from '@/ui/field'

/** Of a flight's three fields, only the first says whether and when they are needed. */
export function hintOf({ name, isRequired, dueDate, hint }: Question) {
  const terms = [!isRequired && 'Optional.', dueDate && `Due by ${formatDay(dueDate)}.`]
  return [...(isLaterPart(name) ? [] : terms), hint].filter(Boolean).join(' ')
}

type Props = { question: Question; input: DetailInput; value: string; error?: string }

/** No field is `required` for the browser, so that a part of the answers can be saved. */
export function AnswerField({ question, input, value, error }: Props) {
  const [defaultValue] = useState(value)
  const { name, label } = question
  const field = { name, label, defaultValue, error, hint: hintOf(question), autoComplete: 'off' }
  if (input === 'day') return <Field {...field} type="date" max="9999-12-31" />
  if (input === 'time') return <Field {...field} type="time" />
  if ('maxLength' in input) return <Field {...field} type="text" />
  const isOffered = !value || input.choices.some((choice) => choice.value === value)
  return (
    <Field {...field} as="select">
      <option value="">Not answered</option>
      {[...input.choices, ...(isOffered ? [] : [{ value, label: value }])].map((choice) => (
        <option key={choice.value} value={choice.value}>
          {choice.label}
        </option>
      ))}
    </Field>
  )
}
