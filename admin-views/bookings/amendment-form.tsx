'use client'
import { Banner, Button } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useEffect, useRef, useState, type KeyboardEvent } from 'react'
import type { Preview } from '@/features/sales/bookings/amend'
import { ApiError } from '@/lib/base/api-client'
import { ActionButton } from '../panels/action-button'
import { ActionInput } from '../panels/action-input'
import type { Input } from '../panels/inputs'
import { newKey, useInputs } from '../panels/use-inputs'
import { PreviewResult } from './preview-result'

export type Amendment = {
  label: string
  path: string
  note: string
  inputs: Input[]
  /** Extra values for the body. */
  fixed?: object
  canMail: boolean
  /** Whether it also mails an `email` that is typed into it. */
  mailsTyped?: boolean
  mailLabel?: string
}

/** `values` are those that the preview was made for. */
type Shown = { preview: Preview; values: string; isAfterChange?: boolean }

/** Enter would submit the booking's own form, which is around this one. */
export function ignoreEnter(event: KeyboardEvent) {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault()
}

/** Fill in, see the server's preview, and carry out exactly that. */
export function AmendmentForm({
  amendment,
  onClose,
}: {
  amendment: Amendment
  onClose: () => void
}) {
  const { label, path, note, inputs, fixed, mailLabel = 'Tell the booker by mail' } = amendment
  const [key] = useState(newKey)
  const [shown, setShown] = useState<Shown>()
  const [wantsMail, setWantsMail] = useState(true)
  const { fields, values: typed, isReady, onFailure } = useInputs(inputs, true)
  const router = useRouter()
  const result = useRef<HTMLDivElement>(null)
  useEffect(() => result.current?.focus(), [shown])

  const values = JSON.stringify({ ...fixed, ...typed })
  const canMail = amendment.canMail || Boolean(amendment.mailsTyped && typed.email)
  // Where the booker can get no mail, an earlier holder and colleagues still get theirs.
  const body = { ...fixed, ...typed, key, ...(canMail && { mail: wantsMail }) }
  const current = isReady && shown?.values === values ? shown : undefined

  function onRefusal(error: unknown) {
    const hasChanged = error instanceof ApiError && error.answer.code === 'booking-changed'
    if (!hasChanged) return onFailure(error)
    setShown({ preview: error.answer.preview as Preview, values, isAfterChange: true })
    router.refresh()
  }

  return (
    <div
      className="ct-stack ct-box ct-amendment"
      role="group"
      aria-label={label}
      onKeyDown={ignoreEnter}
    >
      <h3>{label}</h3>
      <p className="ct-muted">{note}</p>
      {fields}
      {current && (
        <div className="ct-stack" ref={result} tabIndex={-1} role="region" aria-label="Result">
          {current.isAfterChange && (
            <Banner type="error">
              The booking has changed since you looked, so nothing was done. This is the new result.
            </Banner>
          )}
          {current.preview.warning && <Banner type="error">{current.preview.warning}</Banner>}
          <PreviewResult preview={current.preview} />
          {canMail && (
            <ActionInput
              input={{ name: 'mail', label: mailLabel, type: 'checkbox' }}
              value={wantsMail}
              onChange={(value) => setWantsMail(Boolean(value))}
            />
          )}
        </div>
      )}
      <div className="ct-row">
        {current ? (
          <ActionButton
            key="commit"
            {...{ label, path }}
            primary
            body={{ ...body, revision: current.preview.revision, shown: current.preview.shown }}
            onDone={() => {
              onClose()
              router.refresh()
            }}
            onFailure={onRefusal}
          />
        ) : (
          <ActionButton<{ preview: Preview }>
            key="preview"
            label="Preview"
            path={path}
            primary
            autoFocus={!inputs.length}
            disabled={!isReady}
            body={{ ...body, preview: true }}
            onDone={({ preview }) => setShown({ preview, values })}
            onFailure={onFailure}
          />
        )}
        <Button buttonStyle="secondary" margin={false} onClick={onClose}>
          Close
        </Button>
      </div>
    </div>
  )
}
