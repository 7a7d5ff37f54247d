'use client'
import { useField } from '@payloadcms/ui'
import { useState } from 'react'
import type { ListedFile } from '@/features/platform/files/read-file'
import { FilePicker } from '../files/file-picker'

export function AttachmentsInput({ path, stored }: { path: string; stored: ListedFile[] }) {
  const { value, setValue } = useField<string[] | undefined>({ path })
  const [chosen, setChosen] = useState<ListedFile[]>([])
  const known = [...chosen, ...stored]
  return (
    <FilePicker
      files={(value ?? []).flatMap((id) => known.find((file) => file.id === id) ?? [])}
      onChange={(files) => {
        setChosen(files)
        setValue(files.map(({ id }) => id))
      }}
    />
  )
}
