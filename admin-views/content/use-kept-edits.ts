import { useAllFormFields, useForm } from '@payloadcms/ui'
import { useLayoutEffect, useRef } from 'react'

/**
 * An autosave's answer overwrites every field that is not marked `isModified`, and Payload keeps
 * that mark only on the field edited last. This keeps it on all edited fields until they are saved.
 */
export function useKeptEdits(isUnsaved: boolean) {
  const [fields] = useAllFormFields()
  const { dispatchFields, getFields } = useForm()
  const edited = useRef(new Set<string>())
  useLayoutEffect(() => {
    if (!isUnsaved) return edited.current.clear()
    const unmarked = Object.entries(getFields()).flatMap(([path, field]) => {
      if (field.isModified) edited.current.add(path)
      else if (edited.current.has(path)) return [[path, { ...field, isModified: true }] as const]
      return []
    })
    if (unmarked.length)
      dispatchFields({ type: 'UPDATE_MANY', formState: Object.fromEntries(unmarked) })
  }, [fields, isUnsaved, dispatchFields, getFields])
}
