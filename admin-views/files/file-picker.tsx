'use client'
import { Button } from '@payloadcms/ui'
import { useEffect, useId, useRef, useState } from 'react'
import { ACCEPTED_FILES, FILE_HINT } from '@/features/platform/files/limits'
import type { ListedFile } from '@/features/platform/files/read-file'
import { uploadFile, whyNotUploaded } from '@/features/platform/files/upload-file'
import { FileLink } from './file-links'

type Props = {
  files: ListedFile[]
  onChange: (files: ListedFile[]) => void
  /** So that the form can wait, and not be sent without a file that is on its way. */
  onBusy?: (isBusy: boolean) => void
  label?: string
  error?: string
}

/** Uploads each file as it is chosen. The form then sends their ids. */
export function FilePicker({ files, onChange, onBusy, label = 'Attachments', error }: Props) {
  const id = useId()
  const [uploading, setUploading] = useState<string>()
  const [problems, setProblems] = useState<string[]>([])
  // An upload outlasts the render that began it.
  const latest = useRef({ files, onChange })
  useEffect(() => {
    latest.current = { files, onChange }
  })

  async function add(chosen: File[]) {
    const added: ListedFile[] = []
    const failed: string[] = []
    onBusy?.(true)
    for (const file of chosen) {
      setUploading(file.name)
      try {
        added.push(await uploadFile<ListedFile>('/api/files/upload', file))
      } catch (failure) {
        failed.push(`${file.name}: ${whyNotUploaded(failure)}`)
      }
    }
    latest.current.onChange([...latest.current.files, ...added])
    setProblems(failed)
    setUploading(undefined)
    onBusy?.(false)
  }

  return (
    <div className="ct-file-picker">
      <label htmlFor={id}>{label}</label>
      {files.length > 0 && (
        <ul className="ct-files">
          {files.map((file) => (
            <li key={file.id}>
              <FileLink {...file} />
              <Button
                buttonStyle="pill"
                size="small"
                margin={false}
                aria-label={`Remove ${file.name}`}
                onClick={() => onChange(files.filter((each) => each.id !== file.id))}
              >
                Remove
              </Button>
            </li>
          ))}
        </ul>
      )}
      <input
        id={id}
        type="file"
        multiple
        accept={ACCEPTED_FILES}
        disabled={Boolean(uploading)}
        aria-describedby={`${id}-hint`}
        onChange={({ target }) => {
          void add([...(target.files ?? [])])
          target.value = ''
        }}
      />
      <small id={`${id}-hint`} role="status">
        {uploading ? `Uploading ${uploading}...` : FILE_HINT}
      </small>
      {[...problems, ...(error ? [error] : [])].map((problem) => (
        <p key={problem} role="alert">
          {problem}
        </p>
      ))}
    </div>
  )
}
