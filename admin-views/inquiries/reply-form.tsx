'use client'
import { Button } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useEffect, useRef, useState } from 'react'
import { fillReply, type ReplyValues } from '@/features/contacts/inquiries/placeholders'
import type { ListedFile } from '@/features/platform/files/read-file'
import { ApiError } from '@/lib/base/api-client'
import type { SavedAnswer } from '@/payload-types'
import { FilePicker } from '../files/file-picker'
import { ActionButton, reportFailure } from '../panels/action-button'
import { ActionInput } from '../panels/action-input'
import { newKey } from '../panels/use-inputs'
import { LeaveWarning } from '../saves/leave-warning'
import { OPEN_REPLY, OPEN_REPLY_ID } from './open-reply'

type Answer = Pick<SavedAnswer, 'id' | 'title' | 'subject' | 'body'> & { files: ListedFile[] }

type Props = {
  id: string
  to: string
  /** How many replies the page shows. */
  seen: number
  replyTo: string
  subject: string
  values: ReplyValues
  answers: Answer[]
}

function Writing({ onClose, ...props }: Props & { onClose: () => void }) {
  const { id, to, seen, replyTo, values, answers } = props
  const greeting = `Dear ${values.firstName},\n\n`
  const [text, setText] = useState({ subject: props.subject, body: greeting })
  const [files, setFiles] = useState<ListedFile[]>([])
  const [isUploading, setIsUploading] = useState(false)
  const [errors, setErrors] = useState<Record<string, string | undefined>>({})
  const form = useRef<HTMLDivElement>(null)
  const [key, setKey] = useState(newKey)
  const router = useRouter()

  useEffect(() => {
    const body = form.current?.querySelector('textarea')
    body?.focus()
    body?.setSelectionRange(body.value.length, body.value.length)
  }, [])

  // An answer joins what was typed, so that choosing one loses nothing.
  function insert(answer: Answer) {
    const typed = text.body === greeting ? '' : text.body.trim()
    setText({
      subject: !typed && answer.subject ? fillReply(answer.subject, values) : text.subject,
      body: [typed, fillReply(answer.body, values)].filter(Boolean).join('\n\n'),
    })
    setFiles([...new Map([...files, ...answer.files].map((file) => [file.id, file])).values()])
    setErrors({})
  }

  function fail(error: unknown) {
    reportFailure(error)
    if (!(error instanceof ApiError)) return
    setErrors(error.fields)
    if (error.answer.code === 'key-used') setKey(newKey())
    if (error.status === 409) router.refresh()
  }

  const bind = (name: keyof typeof text) => ({
    value: text[name],
    error: errors[name],
    onChange: (value: unknown) => {
      setText({ ...text, [name]: String(value) })
      setErrors({})
    },
  })

  return (
    <div className="ct-stack ct-reply" ref={form} role="group" aria-label="Reply">
      <p className="ct-muted">
        To {to}. Their answer goes to {replyTo}.
      </p>
      <ActionInput
        input={{ name: 'subject', label: 'Subject', type: 'text', required: true }}
        {...bind('subject')}
      />
      <div className="ct-row" role="group" aria-label="Saved answers">
        {answers.map((answer) => (
          <Button
            key={answer.id}
            buttonStyle="pill"
            size="small"
            margin={false}
            onClick={() => insert(answer)}
          >
            {answer.title}
          </Button>
        ))}
        <a href="/admin/collections/saved-answers" target="_blank">
          {answers.length ? 'Edit saved answers' : 'Keep the answers that you often give'}
        </a>
      </div>
      <ActionInput
        input={{ name: 'body', label: 'Text', type: 'lines', required: true }}
        {...bind('body')}
      />
      <FilePicker
        files={files}
        onChange={setFiles}
        onBusy={setIsUploading}
        error={errors.attachments}
      />
      <div className="ct-row">
        <ActionButton
          label="Send the reply"
          path={`/api/inquiries/${id}/reply`}
          body={{ ...text, to, seen, key, attachments: files.map((file) => file.id) }}
          primary
          disabled={isUploading || text.body === greeting}
          onFailure={fail}
          onDone={() => {
            onClose()
            router.refresh()
          }}
        />
        <Button buttonStyle="secondary" margin={false} onClick={onClose}>
          Discard
        </Button>
      </div>
      {text.body !== greeting && <LeaveWarning unsent="Your reply is not sent yet." />}
    </div>
  )
}

export function ReplyForm(props: Props) {
  const [isOpen, setIsOpen] = useState(false)

  useEffect(() => {
    function open() {
      setIsOpen(true)
      document.querySelector<HTMLElement>('.ct-reply textarea')?.focus()
    }
    window.addEventListener(OPEN_REPLY, open)
    return () => window.removeEventListener(OPEN_REPLY, open)
  }, [])

  function close() {
    setIsOpen(false)
    document.getElementById(OPEN_REPLY_ID)?.focus({ preventScroll: true })
  }

  if (isOpen) return <Writing {...props} onClose={close} />
  return !props.seen && <p className="ct-muted">None has been sent from here yet.</p>
}
