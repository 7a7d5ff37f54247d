import { useDocumentInfo, useFormFields } from '@payloadcms/ui'

/** Only "Revert to published" gives the form a newer record than Payload's context has. */
export function useIsReverted() {
  const { data } = useDocumentInfo()
  const updatedAt = useFormFields(([fields]) => fields?.updatedAt?.value)
  return typeof updatedAt === 'string' && updatedAt > data?.updatedAt
}
