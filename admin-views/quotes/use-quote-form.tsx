import { useEffect, useState } from 'react'
import type { Proposal } from '@/features/trips/quotes/schema'
import { ActionInput } from '../panels/action-input'
import type { Input } from '../panels/inputs'
import { typedFrom, type TextName, type TypedQuote } from './typed-quote'

export type Errors = Record<string, string | undefined>

const askBeforeLeaving = (event: Event) => event.preventDefault()

export function useQuoteForm(initial: Partial<Proposal>) {
  const [typed, setTyped] = useState(() => typedFrom(initial))
  const [saved, setSaved] = useState(typed)
  const [errors, setErrors] = useState<Errors>({})

  useEffect(() => {
    if (typed === saved) return
    addEventListener('beforeunload', askBeforeLeaving)
    return () => removeEventListener('beforeunload', askBeforeLeaving)
  }, [typed, saved])

  /** Clears the errors at `path` and below it. */
  function change(changes: Partial<TypedQuote>, path = '') {
    setTyped((before) => ({ ...before, ...changes }))
    setErrors(Object.fromEntries(Object.entries(errors).filter(([at]) => !at.startsWith(path))))
  }

  const field = (input: Input & { name: TextName }) => (
    <ActionInput
      key={input.name}
      input={input}
      value={typed[input.name] ?? ''}
      error={errors[input.name]}
      onChange={(value) => change({ [input.name]: value }, input.name)}
    />
  )

  function rowField(list: 'days' | 'lines', index: number, input: Input) {
    const rows: Record<string, string>[] = typed[list]
    const path = `${list}.${index}.${input.name}`
    return (
      <ActionInput
        input={input}
        value={rows[index]?.[input.name] ?? ''}
        error={errors[path]}
        onChange={(value) =>
          change(
            { [list]: rows.with(index, { ...rows[index], [input.name]: String(value) }) },
            path,
          )
        }
      />
    )
  }

  return { typed, errors, setErrors, change, field, rowField, markSaved: setSaved }
}

export type QuoteForm = ReturnType<typeof useQuoteForm>
