import { useDocumentInfo } from '@payloadcms/ui'

/** What the admin calls the record in this form, such as "tour". */
export function useNoun() {
  const { docConfig } = useDocumentInfo()
  const label = docConfig && 'labels' in docConfig ? docConfig.labels.singular : undefined
  return typeof label === 'string' ? label.toLowerCase() : 'page'
}
