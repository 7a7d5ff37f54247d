import { useId, type ComponentProps, type ReactNode } from 'react'
import { HONEYPOT } from '@/lib/base/honeypot'

type Shared = { label: string; error?: string; hint?: ReactNode }
type Props = Shared &
  (
    | (ComponentProps<'input'> & { as?: undefined })
    | (ComponentProps<'textarea'> & { as: 'textarea' })
    | (ComponentProps<'select'> & { as: 'select' })
  )

/** A labelled control, with its error and hint tied to it. */
export function Field({ label, error, hint, as, ...control }: Props) {
  const id = useId()
  const Control = (as ?? 'input') as 'input'
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <Control
        id={id}
        aria-invalid={error ? true : undefined}
        aria-describedby={error || hint ? `${id}-note` : undefined}
        {...(control as ComponentProps<'input'>)}
      />
      {(error || hint) && (
        <div id={`${id}-note`} className={error ? 'error' : 'small'}>
          {error || hint}
        </div>
      )}
    </div>
  )
}

export const Honeypot = () => (
  <div className="visually-hidden" aria-hidden="true">
    <input name={HONEYPOT} tabIndex={-1} autoComplete="off" data-1p-ignore data-lpignore="true" />
  </div>
)

type CheckboxProps = ComponentProps<'input'> & { error?: string }

export function Checkbox({ children, error, ...input }: CheckboxProps) {
  const id = useId()
  return (
    <div>
      <label className="checkbox">
        <input
          type="checkbox"
          aria-invalid={error ? true : undefined}
          aria-describedby={error && id}
          {...input}
        />
        <span>{children}</span>
      </label>
      {error && (
        <p id={id} className="error">
          {error}
        </p>
      )}
    </div>
  )
}
