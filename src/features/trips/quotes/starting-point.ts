import type { PayloadRequest } from 'payload'
import { withDraftContent } from '@/features/catalog/departures/booked-tour'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { fromTour } from './as-tour'
import type { Proposal } from './schema'

/** A tour's description, with the prices and the time zone of its latest departure. */
export async function startingPoint(req: PayloadRequest, id: unknown): Promise<Partial<Proposal>> {
  const tour = await withDraftContent(req.payload, await findOrRefuse(req, 'tours', id))
  const { docs } = await req.payload.find({
    collection: 'departures',
    where: { tour: { equals: tour.id } },
    sort: '-startDate',
    limit: 1,
    depth: 0,
    req,
  })
  const { priceCents, singleSupplementCents, timeZone } = docs[0] ?? {}
  return { ...fromTour(tour), priceCents, singleSupplementCents, ...(timeZone && { timeZone }) }
}
