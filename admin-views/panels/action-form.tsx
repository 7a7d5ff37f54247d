'use client'
import { Banner, Button } from '@payloadcms/ui'
import { useId, useState } from 'react'
import { parseEuros } from '@/lib/money'
import { ActionButton } from './action-button'

export type Input = {
  name: string
  label: string
  hint?: string
  required?: boolean
  initial?: string | boolean
} & (
  | { type: 'text' | 'email' | 'number' | 'euros' | 'checkbox' }
  /** An option may stand for several values, which are then sent in place of its own. */
  | { type: 'select'; options: { label: string; value: string; sends?: object }[] }
)

type Props = {
  label: string
  path: string
  inputs: Input[]
  /** Sent with it, such as a key made with the page, so that two clicks count once. */
  fixed?: object
  /** Sends the inputs' values under this one name. */
  nestUnder?: string
  question?: string
  alwaysOpen?: boolean
  /** Where to go afterwards. `{id}` is the answer's. */
  then?: string
}

const initialOf = (input: Input) =>
  input.initial ??
  (input.type === 'select'
    ? (input.options[0]?.value ?? '')
    : input.type === 'checkbox'
      ? false
      : '')

function sent(input: Input, value: string | boolean): object {
  if (input.type === 'select')
    return input.options.find((option) => option.value === value)?.sends ?? { [input.name]: value }
  if (value === '') return {}
  return { [input.name]: input.type === 'euros' ? parseEuros(String(value)) : value }
}

function Control({
  input,
  value,
  onChange,
}: {
  input: Input
  value: string | boolean
  onChange: (value: string | boolean) => void
}) {
  const id = useId()
  if (input.type === 'checkbox') {
    return (
      <label className="ct-row">
        <input
          type="checkbox"
          checked={Boolean(value)}
          onChange={({ target }) => onChange(target.checked)}
        />{' '}
        {input.label}
      </label>
    )
  }
  const shared = {
    id,
    value: String(value),
    required: input.required,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  }
  return (
    <div className="ct-field">
      <label htmlFor={id}>{input.label}</label>
      {input.type === 'select' ? (
        <select {...shared}>
          {input.options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...shared}
          type={input.type === 'euros' ? 'text' : input.type}
          inputMode={input.type === 'euros' ? 'decimal' : undefined}
        />
      )}
      {input.hint && <span className="ct-muted">{input.hint}</span>}
    </div>
  )
}

/** A button that opens a few inputs and posts them. What was typed stays if the server refuses it. */
export function ActionForm({
  label,
  path,
  inputs,
  fixed,
  nestUnder,
  question,
  alwaysOpen = false,
  then,
}: Props) {
  const [open, setOpen] = useState(alwaysOpen)
  const [edits, setEdits] = useState<Record<string, string | boolean>>({})
  if (!open) {
    return (
      <Button buttonStyle="secondary" margin={false} onClick={() => setOpen(true)}>
        {label}
      </Button>
    )
  }

  const valueOf = (input: Input) => edits[input.name] ?? initialOf(input)
  const unreadable = inputs.find(
    (input) =>
      input.type === 'euros' &&
      valueOf(input) !== '' &&
      parseEuros(String(valueOf(input))) === undefined,
  )
  const values = Object.assign({}, ...inputs.map((input) => sent(input, valueOf(input)))) as object
  return (
    <div className="ct-stack ct-box" role="group" aria-label={label}>
      {inputs.map((input) => (
        <Control
          key={input.name}
          input={input}
          value={valueOf(input)}
          onChange={(value) => setEdits({ ...edits, [input.name]: value })}
        />
      ))}
      {unreadable && (
        <Banner type="error">{unreadable.label}: enter an amount such as 1450 or 1450.50.</Banner>
      )}
      <div className="ct-row">
        <ActionButton<{ id?: string }>
          {...{ label, path, question }}
          primary
          body={{ ...fixed, ...(nestUnder ? { [nestUnder]: values } : values) }}
          disabled={
            Boolean(unreadable) ||
            inputs.some((input) => input.required && !String(valueOf(input)).trim())
          }
          onDone={({ id = '' }) =>
            then ? location.assign(then.replace('{id}', id)) : location.reload()
          }
        />
        {!alwaysOpen && (
          <Button buttonStyle="secondary" margin={false} onClick={() => setOpen(false)}>
            Close
          </Button>
        )}
      </div>
    </div>
  )
}
