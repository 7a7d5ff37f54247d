'use client'
import { useId } from 'react'

export type Input = {
  name: string
  label: string
  hint?: string
  required?: boolean
  initial?: string | boolean
} & (
  | { type: 'text' | 'email' | 'number' | 'euros' | 'checkbox' }
  /** An option with `sends` submits those values instead of its own value. */
  | { type: 'select'; options: { label: string; value: string; sends?: object }[] }
)

export type Value = string | boolean

/** A refresh of the page may remove the option that was chosen. */
export const isGone = (input: Input, value: Value) =>
  input.type === 'select' && !input.options.some((option) => option.value === value)

type Props = {
  input: Input
  value: Value
  error?: string
  autoFocus?: boolean
  onChange: (value: Value) => void
}

export function ActionInput({ input, value, error, autoFocus, onChange }: Props) {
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
  const note = error ?? input.hint
  const shared = {
    id,
    autoFocus,
    value: String(value),
    'aria-required': input.required,
    'aria-invalid': Boolean(error),
    'aria-describedby': note && `${id}-note`,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  }
  return (
    <div className="ct-field">
      <label htmlFor={id}>
        {input.label}
        {input.required && (
          <span className="ct-warning" aria-hidden>
            {' '}
            *
          </span>
        )}
      </label>
      {input.type === 'select' ? (
        <select {...shared}>
          {isGone(input, value) && <option value={String(value)} disabled />}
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
          autoComplete="off"
        />
      )}
      {note && (
        <span id={`${id}-note`} className={error ? 'ct-warning' : 'ct-muted'}>
          {note}
        </span>
      )}
    </div>
  )
}
