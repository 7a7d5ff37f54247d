import { useFormModified, useFormSubmitted } from '@payloadcms/ui'

/** False outside a form. After a refused save, Payload marks a form as unmodified but submitted. */
export function useUnsavedEdits() {
  const modified = useFormModified()
  const refused = useFormSubmitted()
  return modified || refused
}
