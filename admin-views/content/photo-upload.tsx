'use client'
import {
  Upload,
  UploadEditsProvider,
  useAllFormFields,
  useConfig,
  useDocumentInfo,
  useEffectEvent,
  useUploadEdits,
} from '@payloadcms/ui'
import { useEffect } from 'react'
import { reportLostUploads } from './report-lost-uploads'

function UploadInForm() {
  const { id, initialState } = useDocumentInfo()
  const { slug, upload } = useConfig().getEntityConfig({ collectionSlug: 'gallery-images' })
  const isInBulk = !id && Boolean(initialState?.file)
  const [fields, dispatch] = useAllFormFields()
  const { x, y } = useUploadEdits().uploadEdits.focalPoint ?? {}

  // The focal point is copied into fields, because a bulk upload loses its own copy when a photo is
  // refused.
  useEffect(() => {
    if (x === undefined || y === undefined) return
    dispatch({ type: 'UPDATE', path: 'focalX', value: Math.round(x) })
    dispatch({ type: 'UPDATE', path: 'focalY', value: Math.round(y) })
  }, [x, y, dispatch])

  // A bulk upload saves a form's state only when the user switches to another photo, but resets the
  // form from that state on other actions, such as "Edit all" or removing a file. Payload exports
  // no way to update the saved state, so we change it in place.
  const renewCopy = useEffectEvent(() => {
    if (isInBulk && initialState) Object.assign(initialState, fields)
  })
  useEffect(() => renewCopy(), [fields])

  useEffect(() => (isInBulk ? reportLostUploads() : undefined), [isInBulk])

  return <Upload collectionSlug={slug} initialState={initialState} uploadConfig={upload} />
}

/**
 * Payload's upload field, with the focal point kept in the form, so that setting it resets nothing.
 */
export const PhotoUpload = () => (
  <UploadEditsProvider>
    <UploadInForm />
  </UploadEditsProvider>
)
