'use client'
import {
  Button,
  ConfirmationModal,
  toast,
  useDocumentInfo,
  useForm,
  useFormProcessing,
  useModal,
} from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useId, useState, type ReactNode } from 'react'
import { api, reasonFor } from '@/lib/base/api-client'
import { useUnsavedEdits } from '../saves/use-unsaved-edits'

export const reportFailure = (error: unknown) =>
  void toast.error(reasonFor(error) || 'The server could not be reached. Please try again.')

type Props<Answer> = {
  label: string
  path: string
  body?: object
  primary?: boolean
  disabled?: boolean
  autoFocus?: boolean
  /** A confirmation question, for actions that cannot be undone. */
  question?: ReactNode
  /** Runs within the click, unless the form has to be saved first. */
  onSend?: (answer: Promise<Answer>) => void
  onDone?: (answer: Answer) => void
  onFailure?: (error: unknown) => void
}

/**
 * Posts to an endpoint, shows its message, and reloads the screen's data. The endpoint acts on what
 * is stored, so unsaved edits in the form around the button are saved first, with the user's consent.
 */
export function ActionButton<Answer>({
  label,
  path,
  body = {},
  primary,
  disabled,
  autoFocus,
  question,
  onSend,
  onDone,
  onFailure = reportFailure,
}: Props<Answer>) {
  const [busy, setBusy] = useState(false)
  const modalSlug = useId()
  const { openModal } = useModal()
  const router = useRouter()
  const form = useForm()
  const saving = useFormProcessing()
  const unsaved = useUnsavedEdits()
  const { action, docConfig } = useDocumentInfo()
  const hasDrafts = Boolean(docConfig?.versions?.drafts)
  // A plain save sends the form's status, which would publish the edits or unpublish the record.
  const asDraft = {
    action: `${action}&draft=true`,
    overrides: { _status: 'draft' },
    skipValidation: true,
  }

  async function act() {
    // The form itself says why a save was refused.
    if (unsaved && !(await form.submit(hasDrafts ? asDraft : undefined))?.res.ok) return
    setBusy(true)
    try {
      const request = api<Answer & { message?: string }>(path, body)
      onSend?.(request)
      const answer = await request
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
        extraButtonProps={{ autoFocus }}
        disabled={disabled || busy || saving}
        onClick={() => (question || unsaved ? openModal(modalSlug) : void act())}
      >
        {label}
      </Button>
      <ConfirmationModal
        modalSlug={modalSlug}
        heading={label}
        body={
          <>
            {typeof question === 'string' ? <p>{question}</p> : question}
            {unsaved && (
              <p>
                You have unsaved changes. They are saved first,{' '}
                {hasDrafts ? 'as a draft' : 'so that this uses them'}.
              </p>
            )}
          </>
        }
        confirmLabel={unsaved ? 'Save and continue' : label}
        cancelLabel="Go back"
        onConfirm={act}
      />
    </>
  )
}
