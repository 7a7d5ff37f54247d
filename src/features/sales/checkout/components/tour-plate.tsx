import type { PayloadRequest } from 'payload'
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
    select: { heroImage: true, gallery: true },
    depth: 1,
  })
  const picture = toPicture(coverOf(tour))
  return picture ? (
    <div className="tour-plate no-print">
      <Photo picture={picture} sizes="(min-width: 900px) 40vw, 100vw" />
    </div>
  ) : null
}
