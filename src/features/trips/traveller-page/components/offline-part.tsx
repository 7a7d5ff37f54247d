import type { PayloadRequest } from 'payload'
import type { Trip } from '@/features/catalog/departures/queries'
import { KeepOffline } from '@/features/trips/offline/components/keep-offline'
import { lastDayOfUse } from '@/features/trips/offline/last-day'
import type { Booking } from '@/payload-types'
import { hasOfflineCopy, offlinePath } from '../offline-link'

/** The part of a booking's page, or of a traveller's own, that stores the offline copy. */
export const offlinePart = (req: PayloadRequest, booking: Booking, trip: Trip, token: string) =>
  hasOfflineCopy(booking, trip) && {
    id: 'offline',
    label: 'Without signal',
    body: <KeepOffline sheet={offlinePath(req, token)} lastDay={lastDayOfUse(trip)} />,
  }
