'use client'
import { Button, toast } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useRef, useState } from 'react'
import { ACCEPTED_FILES } from '@/features/platform/files/limits'
import { uploadFile, whyNotUploaded } from '@/features/platform/files/upload-file'

type Props = { path: string; label: string; fields: Record<string, string> }

/** For a file that a traveller has sent by mail. */
export function AnswerUpload({ path, label, fields }: Props) {
  const { refresh } = useRouter()
  const input = useRef<HTMLInputElement>(null)
  const [busy, setBusy] = useState(false)
  const [problem, setProblem] = useState<string>()

  async function upload(file: File) {
    setBusy(true)
    setProblem(undefined)
    try {
      await uploadFile(path, file, fields)
      toast.success('The file is saved.')
      refresh()
    } catch (error) {
      setProblem(whyNotUploaded(error))
    }
    if (input.current) input.current.value = ''
    setBusy(false)
  }

  return (
    <>
      <input
        ref={input}
        type="file"
        hidden
        accept={ACCEPTED_FILES}
        onChange={({ target }) => target.files?.[0] && void upload(target.files[0])}
      />
      <Button
        buttonStyle="secondary"
        margin={false}
        disabled={busy}
        onClick={() => input.current?.click()}
      >
        {label}
      </Button>
      {problem && (
        <span className="ct-warning" role="alert">
          {problem}
        </span>
      )}
    </>
  )
}
