'use client'
import { Banner, Button } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useEffect, useRef, useState } from 'react'
import type { Preview } from '@/features/trips/messages/preview'
import { ApiError } from '@/lib/base/api-client'
import { ignoreEnter } from '../bookings/amendment-form'
import { FilePicker } from '../files/file-picker'
import { ActionButton } from '../panels/action-button'
import { newKey, useInputs } from '../panels/use-inputs'
import { LeaveWarning } from '../saves/leave-warning'
import { BookingTicks } from './booking-ticks'
import { inputsFor, type Writing } from './composer-inputs'
import { MessagePreview } from './message-preview'
import './messages.css'

/** `values` are those that the preview was made for. */
type Shown = { preview: Preview; values: string; warning?: string }

/** Write, see who gets what, and send exactly that. */
function Form({ writing: given, onClose }: { writing: Writing; onClose: () => void }) {
  // A refresh must not change the revision or the address that this form was opened for.
  const [opened] = useState(given)
  const writing = { ...opened, choices: opened.choices && given.choices }
  const { label, path, fixed, choices = [], initial } = writing
  const [key] = useState(newKey)
  const [files, setFiles] = useState(initial?.files ?? [])
  const [isUploading, setUploading] = useState(false)
  const [chosen, setChosen] = useState<string[]>([])
  const [shown, setShown] = useState<Shown>()
  const [errors, setErrors] = useState<Record<string, string | undefined>>({})
  const inputs = useInputs(inputsFor(opened), true)
  const router = useRouter()
  const result = useRef<HTMLDivElement>(null)
  useEffect(() => result.current?.focus(), [shown])

  const isChoosing = inputs.filled.some(
    ({ input, value }) => input.name === 'audience' && value === 'chosen',
  )
  const body = {
    ...fixed,
    ...inputs.values,
    ...(isChoosing && { bookings: chosen }),
    attachments: files.map(({ id }) => id),
    key,
  }
  const values = JSON.stringify(body)
  const isReady = inputs.isReady && !isUploading && !(isChoosing && !chosen.length)
  const current = isReady && shown?.values === values ? shown : undefined

  function onFailure(error: unknown) {
    const refusal = error instanceof ApiError ? error : undefined
    setErrors(refusal?.fields ?? {})
    if (refusal?.answer.code !== 'recipients-changed') return inputs.onFailure(error)
    setShown({ preview: refusal.answer.preview as Preview, values, warning: refusal.reason })
    router.refresh()
  }

  function finish() {
    onClose()
    router.refresh()
  }

  const isWritten = inputs.filled.some(
    ({ input, value }) => input.name === 'body' && value !== (initial?.body ?? ''),
  )
  const [first, ...others] = inputs.fields
  return (
    <div className="ct-box" role="group" aria-label={label} onKeyDown={ignoreEnter}>
      <div className="ct-composer">
        <div className="ct-stack">
          {first}
          {isChoosing && (
            <BookingTicks {...{ choices, chosen }} error={errors.bookings} onChange={setChosen} />
          )}
          {others}
          <FilePicker
            files={files}
            onChange={setFiles}
            onBusy={setUploading}
            error={errors.attachments}
          />
          <div className="ct-row">
            <ActionButton<{ preview: Preview }>
              label="Preview"
              primary={!current}
              path={path}
              disabled={!isReady}
              body={{ ...body, preview: true }}
              onDone={({ preview }) => {
                setErrors({})
                setShown({ preview, values })
              }}
              onFailure={onFailure}
            />
            <Button buttonStyle="secondary" margin={false} onClick={onClose}>
              Close
            </Button>
          </div>
        </div>
        {current && (
          <div className="ct-stack" ref={result} tabIndex={-1} role="region" aria-label="Preview">
            {current.warning && <Banner type="error">{current.warning}</Banner>}
            <MessagePreview preview={current.preview} files={files} />
            {/* Not in the place of “Preview”, where a double click would reach it. */}
            <div className="ct-row">
              <ActionButton
                label={inputs.values.sendOn ? 'Schedule it' : 'Send it now'}
                primary
                path={path}
                body={{ ...body, shown: current.preview.shown }}
                onDone={finish}
                onFailure={onFailure}
              />
            </div>
          </div>
        )}
      </div>
      {isWritten && <LeaveWarning unsent="Your message is not sent yet." />}
    </div>
  )
}

/** A button that opens the form for a message. `isTooLate` hides the button, but not an open form. */
export function Composer({ isTooLate, ...writing }: Writing & { isTooLate?: boolean }) {
  const [isOpen, setOpen] = useState<boolean>()
  if (isOpen) return <Form writing={writing} onClose={() => setOpen(false)} />
  if (isTooLate) return null
  return (
    <Button
      buttonStyle="secondary"
      margin={false}
      extraButtonProps={{ autoFocus: isOpen === false }}
      onClick={() => setOpen(true)}
    >
      {writing.label}
    </Button>
  )
}
