'use client'
import { CircleAlert, CircleCheck, CircleHelp, LoaderCircle } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import { api } from '@/lib/base/api-client'
import { Field } from '@/ui/field'
import { Verbatim } from '@/ui/verbatim'
import { checkResult, type AddressCheck } from '../result'

const checking = {
  status: 'checking',
  message: 'Verifying email...',
  suggestion: undefined,
} as const
const icons = {
  checking: <LoaderCircle size={16} />,
  valid: <CircleCheck size={16} />,
  invalid: <CircleAlert size={16} />,
  disposable: <CircleAlert size={16} />,
  unknown: <CircleHelp size={16} />,
}

/** The visitor can do nothing about the cause, so it is only logged to the console. */
function unavailable(cause: unknown) {
  console.warn('Verification service unavailable', cause)
  return checkResult('unknown')
}

/**
 * An email field that checks the address on blur. The result is only advice, and never blocks the
 * form.
 */
export function CheckedEmailField({ error }: { error?: string }) {
  const input = useRef<HTMLInputElement>(null)
  const [results, setResults] = useState(new Map<string, AddressCheck | typeof checking>())
  const [checked, setChecked] = useState<string>()

  useEffect(() => {
    const listening = new AbortController()
    input.current?.form?.addEventListener('reset', () => setChecked(undefined), listening)
    return () => listening.abort()
  }, [])

  async function check(typed: string) {
    const email = typed.trim().toLowerCase()
    const remember = (result: AddressCheck | typeof checking) =>
      setResults((known) => new Map(known).set(email, result))
    setChecked(email)
    if (!email || results.has(email)) return
    if (!email.normalize('NFKC').includes('@')) return remember(checkResult('invalid'))
    remember(checking)
    remember(await api<AddressCheck>('/api/verify-email', { email }).catch(unavailable))
  }

  function accept(suggestion: string) {
    if (!input.current) return
    input.current.value = suggestion
    input.current.dispatchEvent(new Event('input', { bubbles: true }))
    input.current.focus()
    void check(suggestion)
  }

  const result = checked ? results.get(checked) : undefined
  const suggestion = result?.suggestion
  return (
    <Field
      ref={input}
      label="Email"
      name="email"
      type="email"
      autoComplete="email"
      required
      error={suggestion ? undefined : error}
      onBlur={({ target }) => void check(target.value)}
      onInput={() => setChecked(undefined)}
      hint={
        <div className="verdict" data-status={result?.status} aria-live="polite">
          {result && icons[result.status]}
          <span>
            {result?.message}{' '}
            {suggestion && (
              <button type="button" onClick={() => accept(suggestion)}>
                Did you mean <Verbatim>{suggestion}</Verbatim>?
              </button>
            )}
          </span>
        </div>
      }
    />
  )
}
