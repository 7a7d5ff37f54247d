import type { PayloadRequest } from 'payload'
import type { Trip } from '@/features/catalog/departures/queries'
import { Messages } from '@/features/trips/messages/components/messages'
import { messagesFor, type Reader } from '@/features/trips/messages/queries'
import type { Booking } from '@/payload-types'
import { apiPath, type Door } from './door'

type Page = { req: PayloadRequest; booking: Booking; trip: Trip; door: Door }

/** The part of a private page with what staff have written, if they have. */
export async function messagesPart({ req, booking, trip, door }: Page, reader: Reader) {
  const messages = await messagesFor(req, booking, reader)
  const filePath = `${apiPath(door, 'attachment')}&id=`
  return (
    messages.length > 0 && {
      id: 'messages',
      label: 'Messages from us',
      body: <Messages {...{ messages, filePath }} timeZone={trip.timeZone} />,
    }
  )
}
