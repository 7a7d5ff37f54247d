import type { PayloadRequest, Where } from 'payload'
import { filesById } from '@/features/platform/files/read-file'
import { formerPayerOf } from '@/features/sales/ledger/payers'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking, Departure } from '@/payload-types'
import type { Owner } from './schema'

export type TripDocument = {
  id: string
  title: string
  for: Owner
  fileId: string
  fileName: string
  bytes: number
}

/** Oldest first, without those whose file has been erased. */
export async function documentsWhere(req: PayloadRequest, where: Where): Promise<TripDocument[]> {
  const { docs } = await req.payload.find({
    collection: 'documents',
    where,
    sort: ['createdAt', 'id'],
    depth: 0,
    pagination: false,
    req,
  })
  const files = await filesById(
    req,
    docs.map(({ file }) => file),
  )
  return docs.flatMap(({ id, title, tour, departure, file: fileId }) => {
    const file = files.find((each) => each.id === fileId)
    if (!file) return []
    const owner = tour ? 'tour' : departure ? 'departure' : 'booking'
    return { id, title, for: owner, fileId: file.id, fileName: file.name, bytes: file.bytes }
  })
}

/** Its own and its tour's. */
export const documentsOfDeparture = (req: PayloadRequest, { id, tour }: Departure) =>
  documentsWhere(req, { or: [{ departure: { equals: id } }, { tour: { equals: idOf(tour) } }] })

/** What everyone on the trip gets, while the booking is confirmed. */
export async function sharedDocuments(req: PayloadRequest, booking: Booking) {
  if (booking.status !== 'confirmed') return []
  return documentsOfDeparture(req, await findOrRefuse(req, 'departures', idOf(booking.departure)))
}

export const documentsOfBooking = (req: PayloadRequest, { id }: Booking) =>
  documentsWhere(req, { booking: { equals: id } })

/** What the booker sees. A document that was added before a hand-over stays the earlier holder's. */
export const documentsFor = async (req: PayloadRequest, booking: Booking) => [
  ...(await documentsOfBooking(req, booking)).filter((each) => !formerPayerOf(booking, each)),
  ...(await sharedDocuments(req, booking)),
]
