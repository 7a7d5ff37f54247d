'use client'
import { Button } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useState } from 'react'
import { ApiError } from '@/lib/base/api-client'
import { formatEuros, parseEuros } from '@/lib/base/money'
import { ActionButton, reportFailure } from './action-button'
import { ActionInput, isGone, type Input, type Value } from './action-input'

type Props = {
  label: string
  path: string
  inputs: Input[]
  /** Extra values for the body, such as an idempotency key that makes a double click count once. */
  fixed?: object
  /** Sends the inputs' values under this one name. */
  nestUnder?: string
  question?: string
  /**
   * Whether the inputs start open. Use `at first` for the decision that the screen was opened for.
   */
  opened?: 'always' | 'at first'
  /** The URL to go to afterwards. `{id}` is replaced by the id in the response. */
  then?: string
}

const initialOf = (input: Input) =>
  input.initial ??
  (input.type === 'select'
    ? (input.options[0]?.value ?? '')
    : input.type === 'checkbox'
      ? false
      : '')

function valuesToSend(input: Input, value: Value): object {
  if (input.type === 'select')
    return input.options.find((option) => option.value === value)?.sends ?? { [input.name]: value }
  if (value === '') return {}
  return { [input.name]: input.type === 'euros' ? parseEuros(String(value)) : value }
}

function displayValue(input: Input, value: Value) {
  if (input.type === 'select') return input.options.find((option) => option.value === value)?.label
  if (input.type === 'euros') return formatEuros(parseEuros(String(value)) ?? 0)
  return value === true ? 'Yes' : value
}

function problemWith(input: Input, value: Value) {
  if (value === '') return
  if (input.type === 'euros' && parseEuros(String(value)) === undefined)
    return 'Enter an amount such as 1450 or 1450.50.'
  if (isGone(input, value)) return 'What you chose is no longer there. Choose again.'
}

/** A button that opens a few inputs and posts them. What was typed stays if the server refuses it. */
export function ActionForm({
  label,
  path,
  inputs,
  fixed,
  nestUnder,
  question,
  opened,
  then,
}: Props) {
  const [toggled, setToggled] = useState<boolean>()
  const [edits, setEdits] = useState<Record<string, Value>>({})
  const [errors, setErrors] = useState<Record<string, string | undefined>>({})
  const router = useRouter()
  if (!(toggled ?? opened)) {
    return (
      <Button
        buttonStyle="secondary"
        margin={false}
        extraButtonProps={{ autoFocus: toggled === false }}
        onClick={() => setToggled(true)}
      >
        {label}
      </Button>
    )
  }

  function finish({ id = '' }) {
    if (then) return router.push(then.replace('{id}', id))
    setToggled(false)
    setEdits({})
    setErrors({})
    router.refresh()
  }

  const filled = inputs.map((input) => [input, edits[input.name] ?? initialOf(input)] as const)
  const values = Object.assign({}, ...filled.map((entry) => valuesToSend(...entry))) as object
  const summary = filled.map(
    ([input, value]) =>
      value && (
        <p key={input.name}>
          {input.label}: <b>{displayValue(input, value)}</b>
        </p>
      ),
  )
  return (
    <div className="ct-stack ct-box" role="group" aria-label={label}>
      {filled.map(([input, value], index) => (
        <ActionInput
          key={input.name}
          {...{ input, value }}
          autoFocus={toggled && index === 0}
          error={problemWith(input, value) ?? errors[input.name]}
          onChange={(typed) => {
            setEdits({ ...edits, [input.name]: typed })
            setErrors({ ...errors, [input.name]: undefined })
          }}
        />
      ))}
      <div className="ct-row">
        <ActionButton<{ id?: string }>
          {...{ label, path }}
          primary
          question={
            question && (
              <div className="ct-stack">
                {summary}
                <p>{question}</p>
              </div>
            )
          }
          body={{ ...fixed, ...(nestUnder ? { [nestUnder]: values } : values) }}
          disabled={filled.some(
            ([input, value]) =>
              problemWith(input, value) || (input.required && !String(value).trim()),
          )}
          onDone={finish}
          onFailure={(error) => {
            reportFailure(error)
            if (error instanceof ApiError) setErrors(error.fields)
          }}
        />
        {opened !== 'always' && (
          <Button buttonStyle="secondary" margin={false} onClick={() => setToggled(false)}>
            Close
          </Button>
        )}
      </div>
    </div>
  )
}
