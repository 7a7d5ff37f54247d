import { notFound } from 'next/navigation'
import type { PayloadRequest } from 'payload'
import { isId } from '@/lib/cms/relation'

export async function departureOrNotFound(req: PayloadRequest, id: string | undefined) {
  const departure =
    isId(id) &&
    (await req.payload.findByID({ collection: 'departures', id, depth: 0, disableErrors: true }))
  return departure || notFound()
}
