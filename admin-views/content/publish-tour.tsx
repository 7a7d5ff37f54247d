'use client'
import { PublishButton, useDocumentInfo } from '@payloadcms/ui'

/** A private trip is never published: its edits are saved as they are typed. */
export function PublishTour() {
  return useDocumentInfo().data?.isPrivateTrip ? null : <PublishButton />
}
