import { useCallback, useRef, useState, type SubmitEvent } from 'react'
import { ApiError } from '@/lib/base/api-client'
import { toast, type Notice } from './toast'

export type FormValues = Record<string, string | undefined>

type Options = {
  send: (values: FormValues, form: HTMLFormElement) => Promise<void>
  /** The toast for required fields that are empty, given their names. */
  missing: (names: string[]) => Notice
  /** The toast for a field that the server found invalid. */
  invalid?: Notice
  failure: (error: unknown) => Notice
}

const NOT_A_DATE = 'This date is incomplete or does not exist. Give its day, month and year.'
const NOT_A_NUMBER = 'Enter a number.'

const CHECK_FIELD: Notice = { title: 'Please check the marked field' }

const OFFLINE =
  'We could not reach the server. What you typed is still here, so you can send it again.'

/**
 * Submits a form. It prevents double submission, keeps what was typed after a failure, and marks
 * the invalid fields.
 */
export function useForm({ send, missing, invalid = CHECK_FIELD, failure }: Options) {
  const [busy, setBusy] = useState(false)
  const [errors, setErrors] = useState<Record<string, string>>({})
  const [problem, setProblem] = useState<string>()
  const sending = useRef(false)
  const formRef = useRef<HTMLFormElement>(null)
  const ref = useCallback((form: HTMLFormElement | null) => {
    formRef.current = form
    // The browser's own validation stays on until now, when ours can run.
    if (form) form.noValidate = true
  }, [])

  async function onSubmit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault()
    if (sending.current) return
    const form = event.currentTarget
    const controls = [...form.querySelectorAll<HTMLInputElement>('[name]:not([type=hidden])')]
    const showFieldErrors = (fields: Record<string, string>) => {
      setErrors(fields)
      const first = controls.find(({ name }) => fields[name])
      first?.focus()
      return Boolean(first)
    }
    setProblem(undefined)

    // The browser gives a half-typed date or number as empty, which would be saved as such.
    const unreadable = controls.filter(({ validity }) => validity.badInput)
    if (
      showFieldErrors(
        Object.fromEntries(
          unreadable.map(({ name, type }) => [name, type === 'number' ? NOT_A_NUMBER : NOT_A_DATE]),
        ),
      )
    )
      return toast({ ...CHECK_FIELD, destructive: true })

    const empty = controls.filter(({ validity }) => validity.valueMissing).map(({ name }) => name)
    if (
      showFieldErrors(Object.fromEntries(empty.map((name) => [name, 'This field is required.'])))
    ) {
      return toast({ ...missing(empty), destructive: true })
    }

    sending.current = true
    setBusy(true)
    try {
      await send(Object.fromEntries(new FormData(form)) as FormValues, form)
    } catch (error) {
      const refusal = error instanceof ApiError ? error : undefined
      const isMarked = showFieldErrors(refusal?.fields ?? {})
      if (!isMarked) setProblem(refusal?.reason ?? OFFLINE)
      const notice = isMarked && refusal?.status === 400 ? invalid : failure(error)
      toast({ ...notice, destructive: true })
    } finally {
      sending.current = false
      setBusy(false)
    }
  }

  const onInput = ({ target }: { target: EventTarget }) => {
    const { [(target as HTMLInputElement).name]: edited, ...others } = errors
    if (edited) setErrors(others)
  }

  return {
    busy,
    errors,
    problem,
    formRef,
    formProps: { ref, onSubmit, onInput, method: 'post' },
  }
}
