import type { PayloadRequest } from 'payload'
import { PUBLISHING, withDraftContent } from '@/features/catalog/departures/booked-tour'
import { Photo } from '@/features/catalog/gallery/components/photo'
import { coverOf, toPicture } from '@/features/catalog/gallery/picture'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'

/** The cover of the booked tour. */
export async function TourPlate({ req, booking }: { req: PayloadRequest; booking: Booking }) {
  const departure = await findOrRefuse(req, 'departures', idOf(booking.departure))
  const tour = await req.payload.findByID({
    collection: 'tours',
    id: idOf(departure.tour),
    select: { heroImage: true, gallery: true, ...PUBLISHING },
    depth: 1,
  })
  const picture = toPicture(coverOf(await withDraftContent(req.payload, tour, 1)))
  return picture ? (
    <div className="tour-plate no-print">
      <Photo picture={picture} sizes="(min-width: 900px) 40vw, 100vw" />
    </div>
  ) : null
}
