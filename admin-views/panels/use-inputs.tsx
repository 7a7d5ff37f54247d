import { useRouter } from 'next/navigation'
import { useState } from 'react'
import { ApiError } from '@/lib/base/api-client'
import { reportFailure } from './action-button'
import { ActionInput } from './action-input'
import { fill, isComplete, problemWith, valuesToSend, type Input, type Value } from './inputs'

/** Makes a double click count once. `crypto.randomUUID` exists only on HTTPS and localhost. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-')

/** The state of a form's inputs. What was typed stays if the server refuses it. */
export function useInputs(inputs: Input[], autoFocus?: boolean) {
  const [edits, setEdits] = useState<Record<string, Value>>({})
  const [errors, setErrors] = useState<Record<string, string | undefined>>({})
  const router = useRouter()
  const filled = fill(inputs, edits)
  return {
    filled,
    values: Object.assign({}, ...filled.map(valuesToSend)) as Record<string, unknown>,
    isReady: filled.every(isComplete),
    hasTypedText: inputs.some(({ name, type }) => type === 'lines' && edits[name]),
    fields: filled.map((each, index) => (
      <ActionInput
        key={each.input.name}
        {...each}
        autoFocus={autoFocus && index === 0}
        error={problemWith(each) ?? errors[each.input.name]}
        onChange={(typed) => {
          setEdits({ ...edits, [each.input.name]: typed })
          setErrors({})
        }}
      />
    )),
    onFailure: (error: unknown) => {
      reportFailure(error)
      if (!(error instanceof ApiError)) return
      setErrors(error.fields)
      // The refusal may be about a change that the screen does not show yet.
      if (error.status === 400 || error.status === 409) router.refresh()
    },
    reset: () => {
      setEdits({})
      setErrors({})
    },
  }
}
