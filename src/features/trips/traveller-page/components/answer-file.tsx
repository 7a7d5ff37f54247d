import { useRouter } from 'next/navigation'
import { useRef, useState } from 'react'
import { ACCEPTED_FILES, FILE_HINT } from '@/features/platform/files/limits'
import { uploadFile, whyNotUploaded } from '@/features/platform/files/upload-file'
import type { Question } from '@/features/sales/bookings/questions'
import { api } from '@/lib/base/api-client'
import { Field } from '@/ui/field'
import { toast } from '@/ui/toast'
import { hintOf } from './answer-field'
import { apiPath, type Door } from './door'

type Props = { door: Door; travellerId?: string; question: Question; value: string }

/** A file is saved as soon as it is chosen. Its input has no name, so its form leaves it out. */
export function AnswerFile({ door, travellerId = '', question, value }: Props) {
  const { name, label } = question
  const { refresh } = useRouter()
  const input = useRef<HTMLInputElement>(null)
  const [busy, setBusy] = useState(false)
  const [error, setError] = useState<string>()

  async function run(work: () => Promise<unknown>, done: string) {
    setBusy(true)
    setError(undefined)
    try {
      await work()
      toast({ title: done })
    } catch (failure) {
      setError(whyNotUploaded(failure))
    }
    if (input.current) input.current.value = ''
    input.current?.focus()
    setBusy(false)
    refresh()
  }

  const upload = (file: File) =>
    run(
      () => uploadFile(apiPath(door, 'file'), file, { travellerId, question: name }),
      'File saved',
    )
  const remove = () => {
    const body = { travellerId, answers: { [name]: '' }, shown: { [name]: value } }
    return run(
      () => api(apiPath(door, travellerId ? 'traveller' : 'answers'), body),
      'File removed',
    )
  }

  return (
    <div className="answer-file">
      <Field
        ref={input}
        label={label}
        type="file"
        accept={ACCEPTED_FILES}
        hint={busy ? 'Saving...' : `${hintOf(question)} ${FILE_HINT}`}
        error={error}
        onClick={(event) => busy && event.preventDefault()}
        onChange={({ target }) => target.files?.[0] && void upload(target.files[0])}
      />
      {value && (
        <p>
          <a
            href={`${apiPath(door, 'file')}&question=${name}&travellerId=${travellerId}`}
            translate="no"
            download
          >
            {value}
          </a>
          <button
            type="button"
            className="text-button"
            aria-label={`Remove ${value}`}
            onClick={() => busy || void remove()}
          >
            Remove
          </button>
        </p>
      )}
    </div>
  )
}
