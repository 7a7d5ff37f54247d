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

  // A bulk upload forgets its own note of the focal point when it refuses a photo, but not a field.
  useEffect(() => {
    if (x === undefined || y === undefined) return
    dispatch({ type: 'UPDATE', path: 'focalX', value: Math.round(x) })
    dispatch({ type: 'UPDATE', path: 'focalY', value: Math.round(y) })
  }, [x, y, dispatch])

  // A bulk upload copies a form only on turning to another photo, yet resets the form from that copy
  // at every other step, such as "Edit all" or removing a file. It exports no way to renew the copy.
  const renewCopy = useEffectEvent(() => {
    if (isInBulk && initialState) Object.assign(initialState, fields)
  })
  useEffect(() => renewCopy(), [fields])

  useEffect(() => (isInBulk ? reportLostUploads() : undefined), [isInBulk])

  return <Upload collectionSlug={slug} initialState={initialState} uploadConfig={upload} />
}

/** Payload's file field, with the focal point kept in the form, where setting it disturbs nothing. */
export const PhotoUpload = () => (
  <UploadEditsProvider>
    <UploadInForm />
  </UploadEditsProvider>
)
