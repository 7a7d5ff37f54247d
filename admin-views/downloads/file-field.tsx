'use client'
import { FieldLabel, useDocumentInfo, useField } from '@payloadcms/ui'
import type { RelationshipFieldClientProps } from 'payload'
import { useId, useState } from 'react'
import { DOWNLOAD_LIMIT } from '@/features/catalog/downloads/limits'
import { formatSize } from '@/features/platform/files/limits'
import type { ListedFile } from '@/features/platform/files/read-file'
import { uploadFile, whyNotUploaded } from '@/features/platform/files/upload-file'
import '../files/files.css'

/** Uploads the file as soon as it is chosen. Visitors get it once the form is saved. */
export function FileField({ path, field, readOnly }: RelationshipFieldClientProps) {
  const id = useId()
  const { value, setValue, showError, errorMessage, disabled } = useField<string>({ path })
  const { data: saved } = useDocumentInfo()
  const [uploaded, setUploaded] = useState<ListedFile>()
  const [uploading, setUploading] = useState<string>()
  const [problem, setProblem] = useState<string>()

  async function upload(chosen: File) {
    setProblem(undefined)
    setUploading(chosen.name)
    try {
      const file = await uploadFile<ListedFile>('/api/downloads/upload', chosen, {}, DOWNLOAD_LIMIT)
      setUploaded(file)
      setValue(file.id)
    } catch (failure) {
      setProblem(`${chosen.name}: ${whyNotUploaded(failure)}`)
    }
    setUploading(undefined)
  }

  const isSaved = Boolean(value) && value === saved?.file
  const error = problem ?? (showError && errorMessage)
  const replacing = value ? ' If you replace it, links that were sent give the new file.' : ''
  return (
    <div className="field-type ct-file-picker">
      <FieldLabel htmlFor={id} label={field.label} required />
      {isSaved ? (
        <span className="ct-file">
          <a href={`/api/downloads/${saved?.id}/file`}>{saved?.fileName}</a>{' '}
          <small>{formatSize(saved?.bytes)}</small>
        </span>
      ) : (
        uploaded && (
          <span className="ct-file">
            {uploaded.name} <small>{formatSize(uploaded.bytes)}, not saved yet</small>
          </span>
        )
      )}
      <input
        id={id}
        type="file"
        accept="application/pdf"
        disabled={readOnly || disabled || Boolean(uploading)}
        aria-describedby={`${id}-hint`}
        onChange={({ target }) => {
          if (target.files?.[0]) void upload(target.files[0])
          target.value = ''
        }}
      />
      <small id={`${id}-hint`} role="status">
        {uploading ? `Uploading ${uploading}...` : DOWNLOAD_LIMIT.hint + replacing}
      </small>
      {error && <p role="alert">{error}</p>}
    </div>
  )
}
