import type { CollectionBeforeChangeHook, PayloadRequest } from 'payload'
import { invalidField } from '@/lib/base/errors'
import { idOf, isId } from '@/lib/cms/relation'
import type { Extra } from '@/payload-types'

const exists = async (req: PayloadRequest, tour: string) =>
  isId(tour) &&
  (await req.payload.count({ collection: 'tours', where: { id: { equals: tour } }, req })).totalDocs

/** An extra is for a tour or for one departure. If it names both, they must agree. */
export const checkExtra: CollectionBeforeChangeHook<Extra> = async ({ data, originalDoc, req }) => {
  const extra = { ...originalDoc, ...data }
  const tour = idOf(extra.tour)
  const id = idOf(extra.departure)
  if (!tour && !id) throw invalidField('tour', 'Choose the tour or the departure that offers it.')
  if (tour && !(await exists(req, tour))) throw invalidField('tour', 'Choose a tour that exists.')
  if (!id) return data
  const query = { collection: 'departures', id, depth: 0, disableErrors: true, req } as const
  const departure = isId(id) && (await req.payload.findByID(query))
  if (!departure) throw invalidField('departure', 'Choose a departure that exists.')
  if (tour && idOf(departure.tour) !== tour)
    throw invalidField('departure', 'This departure belongs to another tour.')
  return data
}
