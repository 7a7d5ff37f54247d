'use client'
import { useRouter } from 'next/navigation'
import { useEffect, useRef } from 'react'
import type { Question } from '@/features/sales/bookings/questions'
import { isDetail } from '@/features/sales/bookings/traveller-details'
import type { Sheet } from '@/features/trips/questions/sheets'
import { api, ApiError } from '@/lib/base/api-client'
import type { FormValues } from '@/ui/use-form'
import { AnswerField } from './answer-field'
import { AnswerFile } from './answer-file'
import { apiPath, type Door } from './door'
import { useRequest } from './use-request'

/** These stand beside the field before them, where there is room. */
const BESIDE: Record<string, string | undefined> = {
  nationality: 'birthDate',
  passportExpiry: 'passportNumber',
  arrivalTime: 'arrivalDate',
  departureTime: 'departureDate',
}

function inRows(questions: Question[]) {
  const rows: Question[][] = []
  for (const question of questions) {
    const last = rows.at(-1)
    if (last && last[0]?.name === BESIDE[question.name]) last.push(question)
    else rows.push([question])
  }
  return rows
}

export function QuestionsForm({ door, sheet }: { door: Door; sheet: Sheet }) {
  const { travellerId, questions, values } = sheet
  const { refresh } = useRouter()
  // Each field's stored value as the traveller last saw it. The server compares against these to
  // find what they edited.
  const shown = useRef<FormValues>({ ...values })

  async function save(typed: FormValues) {
    const entries = Object.entries(typed)
    const body = {
      ...Object.fromEntries(entries.filter(([name]) => isDetail(name))),
      answers: Object.fromEntries(entries.filter(([name]) => !isDetail(name))),
      travellerId,
      shown: shown.current,
    }
    try {
      await api(apiPath(door, travellerId ? 'traveller' : 'answers'), body)
      shown.current = typed
    } catch (error) {
      if (!(error instanceof ApiError)) throw error
      if (error.answer.code === 'questions-changed') refresh()
      // The error beside the field shows the other person's value, so the next save may overwrite
      // it.
      if (error.answer.stored)
        for (const name of Object.keys(error.fields))
          shown.current[name] = (error.answer.stored as FormValues)[name]
      throw error
    }
  }

  const { busy, errors, problem, formRef, formProps } = useRequest(save, 'Details saved')

  // When the page refreshes, fields without unsaved edits take the stored value.
  useEffect(() => {
    for (const [name, value] of Object.entries(values)) {
      const input = formRef.current?.elements.namedItem(name) as HTMLInputElement | null
      if (input && input.value === (shown.current[name] ?? input.value) && !input.validity.badInput)
        input.value = shown.current[name] = value
    }
  }, [formRef, values])

  const field = (question: Question) => {
    const { name, input } = question
    const value = values[name] ?? ''
    return input === 'file' ? (
      <AnswerFile key={name} {...{ door, travellerId, question, value }} />
    ) : (
      <AnswerField key={name} {...{ question, input, value }} error={errors[name]} />
    )
  }
  return (
    <form className="form questions" {...formProps}>
      {inRows(questions).map((row) => (
        <div key={row[0]?.name} className="form-row">
          {row.map(field)}
        </div>
      ))}
      {sheet.earlier.length > 0 && (
        <div className="small">
          <p>We no longer ask these, and still have your answers:</p>
          {sheet.earlier.map(({ label, value }, index) => (
            <p key={index}>
              {label} <b translate="no">{value}</b>
            </p>
          ))}
        </div>
      )}
      {problem && <p className="error">{problem}</p>}
      {questions.some(({ input }) => input !== 'file') && (
        <button className="button" aria-disabled={busy}>
          {busy ? 'Saving...' : 'Save details'}
        </button>
      )}
    </form>
  )
}
