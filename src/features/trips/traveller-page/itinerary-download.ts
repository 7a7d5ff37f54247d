import type { PayloadRequest } from 'payload'
import type { Booking } from '@/payload-types'
import { itineraryFile } from './trip-sheet'

export async function itineraryDownload(req: PayloadRequest, booking: Booking) {
  const headers = {
    'Content-Type': 'text/html; charset=utf-8',
    'Content-Disposition': `attachment; filename="itinerary-${booking.reference}.html"`,
  }
  return new Response(await itineraryFile(req, booking), { headers })
}
