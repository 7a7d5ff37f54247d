'use client'
import { useRouter } from 'next/navigation'
import { useState } from 'react'
import type { ListedFile } from '@/features/platform/files/read-file'
import type { Owner } from '@/features/trips/documents/schema'
import { FilePicker } from '../files/file-picker'
import { ActionButton } from '../panels/action-button'
import { ActionInput } from '../panels/action-input'
import { LabelledSelect } from '../panels/labelled-select'

export type Place = { for: Owner; id: string; holder?: number; label: string }

/** The first of `places` is the one whose page this is. */
export function AddDocuments({ places }: { places: [Place, ...Place[]] }) {
  const [files, setFiles] = useState<ListedFile[]>([])
  const [titles, setTitles] = useState<Record<string, string>>({})
  const [owner, setOwner] = useState<string>(places[0].for)
  const [isUploading, setUploading] = useState(false)
  const router = useRouter()
  const { label: _, ...place } = places.find((each) => each.for === owner) ?? places[0]
  const titleOf = ({ id, name }: ListedFile) => titles[id] ?? name.replace(/\.\w+$/, '')

  function finish() {
    setFiles([])
    router.refresh()
  }

  return (
    <div className="ct-stack">
      <FilePicker label="Add a document" files={files} onChange={setFiles} onBusy={setUploading} />
      {files.map((file) => (
        <ActionInput
          key={file.id}
          input={{
            name: file.id,
            type: 'text',
            label: files.length > 1 ? `Title of ${file.name}` : 'Title',
          }}
          value={titleOf(file)}
          onChange={(title) => setTitles({ ...titles, [file.id]: String(title) })}
        />
      ))}
      {files.length > 0 && places.length > 1 && (
        <LabelledSelect
          label="Who gets it"
          options={places.map((each) => [each.for, each.label])}
          value={owner}
          onChange={setOwner}
        />
      )}
      {files.length > 0 && (
        <div className="ct-row">
          <ActionButton
            primary
            label="Give it to the travellers"
            path="/api/documents/add"
            body={{
              ...place,
              documents: files.map((file) => ({ file: file.id, title: titleOf(file) })),
            }}
            disabled={isUploading}
            onDone={finish}
          />
        </div>
      )}
    </div>
  )
}
