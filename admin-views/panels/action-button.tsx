'use client'
import { Button, ConfirmationModal, toast, useModal } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useId, useState, type ReactNode } from 'react'
import { api, reasonFor } from '@/lib/api-client'

export const reportFailure = (error: unknown) =>
  void toast.error(reasonFor(error) || 'The server could not be reached. Please try again.')

type Props<Answer> = {
  label: string
  path: string
  body?: object
  primary?: boolean
  disabled?: boolean
  /** Asked first, for what cannot be undone. */
  question?: ReactNode
  onDone?: (answer: Answer) => void
  onFailure?: (error: unknown) => void
}

/** Posts to an endpoint, shows its message, and reloads the screen's data. */
export function ActionButton<Answer>({
  label,
  path,
  body = {},
  primary,
  disabled,
  question,
  onDone,
  onFailure = reportFailure,
}: Props<Answer>) {
  const [busy, setBusy] = useState(false)
  const modalSlug = useId()
  const { openModal } = useModal()
  const router = useRouter()

  async function act() {
    setBusy(true)
    try {
      const answer = await api<Answer & { message?: string }>(path, body)
      if (answer.message) toast.success(answer.message)
      if (onDone) onDone(answer)
      else router.refresh()
    } catch (error) {
      onFailure(error)
    }
    setBusy(false)
  }

  return (
    <>
      <Button
        buttonStyle={primary ? 'primary' : 'secondary'}
        margin={false}
        disabled={disabled || busy}
        onClick={() => (question ? openModal(modalSlug) : void act())}
      >
        {label}
      </Button>
      {question && (
        <ConfirmationModal
          modalSlug={modalSlug}
          heading={label}
          body={question}
          confirmLabel={label}
          cancelLabel="Go back"
          onConfirm={act}
        />
      )}
    </>
  )
}
