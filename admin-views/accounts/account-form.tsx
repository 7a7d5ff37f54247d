'use client'
import { Banner, Button } from '@payloadcms/ui'
import { useState, type ComponentProps, type ReactNode, type SubmitEvent } from 'react'
import { ApiError, reasonFor } from '@/lib/base/api-client'
import { useHydrated } from '@/ui/use-hydrated'

export type Entry = ComponentProps<'input'> & { name: string; label: string; hint?: string }

export const CODE: Entry = {
  name: 'code',
  label: 'Code',
  autoComplete: 'one-time-code',
  autoCapitalize: 'none',
  spellCheck: false,
}

export const CURRENT_PASSWORD: Entry = {
  name: 'currentPassword',
  label: 'Your current password',
  type: 'password',
  autoComplete: 'current-password',
}

const CODE_AT_SIGN_IN: Entry = {
  ...CODE,
  autoFocus: true,
  hint: 'The six digits from your authenticator app, or one of your recovery codes.',
}

function Input({ label, hint, error, ...input }: Entry & { error?: string }) {
  const id = `field-${input.name}`
  const note = error ?? hint
  return (
    <div className="ct-field">
      <label htmlFor={id}>{label}</label>
      <input
        {...input}
        id={id}
        required
        aria-invalid={Boolean(error)}
        aria-describedby={note && `${id}-note`}
      />
      {note && (
        <span
          id={`${id}-note`}
          role={error && 'alert'}
          className={error ? 'ct-warning' : 'ct-muted'}
        >
          {note}
        </span>
      )}
    </div>
  )
}

type Props = {
  entries: Entry[]
  label: string
  send: (values: Record<string, string>) => Promise<unknown>
  /** Shown next to the submit button. */
  children?: ReactNode
}

/**
 * A real HTML form, so that password managers can fill it in. It keeps what was typed, shows the
 * server's error, and adds an input for a code when the server asks for one.
 */
export function AccountForm({ entries, label, send, children }: Props) {
  const ready = useHydrated()
  const [busy, setBusy] = useState(false)
  const [needsCode, setNeedsCode] = useState(false)
  const [failure, setFailure] = useState<{ message: string; fields: Record<string, string> }>()

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault()
    const form = new FormData(event.currentTarget)
    const { repeat, ...values } = Object.fromEntries(form) as Record<string, string>
    if (repeat !== undefined && repeat !== values.password)
      return setFailure({ message: '', fields: { repeat: 'The two passwords differ.' } })
    setFailure(undefined)
    setBusy(true)
    try {
      await send(values)
    } catch (error) {
      const refusal = error instanceof ApiError ? error : undefined
      const message = reasonFor(error) ?? 'The server could not be reached. Please try again.'
      if (refusal?.answer.needsCode && !needsCode) setNeedsCode(true)
      else setFailure({ message, fields: refusal?.fields ?? {} })
    }
    setBusy(false)
  }

  const shown = needsCode ? [...entries, CODE_AT_SIGN_IN] : entries
  return (
    <form
      className="ct-account-form"
      method="post"
      data-form-ready={ready}
      onSubmit={(event) => void submit(event)}
    >
      {shown.map((entry) => (
        <Input key={entry.name} {...entry} error={failure?.fields[entry.name]} />
      ))}
      {failure && !shown.some(({ name }) => failure.fields[name]) && (
        <div role="alert">
          <Banner type="error">{failure.message}</Banner>
        </div>
      )}
      <div className="ct-row">
        <Button type="submit" size="large" margin={false} disabled={!ready || busy}>
          {label}
        </Button>
        {children}
      </div>
    </form>
  )
}
