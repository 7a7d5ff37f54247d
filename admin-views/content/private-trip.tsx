'use client'
// A private trip is never published: its edits are saved as they are typed.
import { PublishButton, useDocumentInfo, ViewDescription } from '@payloadcms/ui'
import type { ViewDescriptionClientProps } from 'payload'
import { Badge } from '../panels/panel'
import './private-trip.css'

const useIsPrivateTrip = () => Boolean(useDocumentInfo().data?.isPrivateTrip)

export const PublishTour = () =>
  useIsPrivateTrip() ? (
    <span className="ct-private-trip">
      <Badge>Private trip</Badge>
    </span>
  ) : (
    <PublishButton />
  )

export function TourDescription({ description }: ViewDescriptionClientProps) {
  const ofPrivateTrip =
    'Made from a quote. Its travellers see your changes as you type, and their contract stays as it was.'
  return <ViewDescription description={useIsPrivateTrip() ? ofPrivateTrip : description} />
}
