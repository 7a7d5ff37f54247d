import type { CollectionSlug, PayloadRequest } from 'payload'
import { Refusal } from '../base/errors'
import { isId } from './relation'

/** The record with an id that a request named, or a 404. */
export async function findOrRefuse<Slug extends CollectionSlug>(
  req: PayloadRequest,
  collection: Slug,
  id: unknown,
  depth = 0,
) {
  const record =
    isId(id) && (await req.payload.findByID({ collection, id, depth, disableErrors: true, req }))
  if (!record) throw new Refusal(404, 'There is no such record. It may have been deleted.')
  return record
}
