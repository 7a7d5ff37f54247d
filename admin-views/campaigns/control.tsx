import { useId, type ComponentProps } from 'react'

type Props = Pick<ComponentProps<'input'>, 'type' | 'inputMode' | 'maxLength' | 'required'> & {
  label: string
  value: string
  onChange: (value: string) => void
  hint?: string
  problem?: string
  /** With this, the control is a select. */
  options?: Record<string, string>
  /** With this, the control is a textarea that takes one entry on each line. */
  rows?: number
}

export function Control({ label, onChange, hint, problem, options, rows, type, ...given }: Props) {
  const id = useId()
  const shared = {
    ...given,
    id,
    'aria-invalid': Boolean(problem),
    'aria-describedby': `${id}-note`,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  }
  return (
    <div className="ct-field">
      <label htmlFor={id}>{label}</label>
      {options ? (
        <select {...shared}>
          {Object.entries(options).map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      ) : rows ? (
        <textarea {...shared} rows={rows} />
      ) : (
        <input {...shared} type={type} />
      )}
      <span id={`${id}-note`} className={problem ? 'ct-warning' : 'ct-muted'}>
        {problem ?? hint}
      </span>
    </div>
  )
}
