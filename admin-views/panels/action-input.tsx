'use client'
import { useId } from 'react'
import { HALF_TYPED, isGone, type Input, type Value } from './inputs'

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
      <label className="ct-tick">
        <input
          type="checkbox"
          checked={Boolean(value)}
          onChange={({ target }) => onChange(target.checked)}
        />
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
  function readDay({ target }: { target: HTMLInputElement }) {
    const day = target.validity.badInput ? HALF_TYPED : target.value
    if (day !== value) onChange(day)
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
          {(value === '' || isGone({ input, value })) && (
            <option value={String(value)} disabled>
              Choose…
            </option>
          )}
          {input.options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      ) : input.type === 'lines' ? (
        <textarea {...shared} rows={3} />
      ) : input.type === 'day' ? (
        <input
          {...shared}
          type="date"
          max="9999-12-31"
          value={value === HALF_TYPED ? '' : String(value)}
          onChange={readDay}
          onBlur={readDay}
        />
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
