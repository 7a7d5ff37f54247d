import { useFormModified, useFormSubmitted } from '@payloadcms/ui'

/** False outside a form. Payload calls a form unmodified after a refused save, but still submitted. */
export function useUnsavedEdits() {
  const modified = useFormModified()
  const refused = useFormSubmitted()
  return modified || refused
}
