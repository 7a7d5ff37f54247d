import type { CollectionSlug, DataFromCollectionSlug, Payload } from 'payload'

/**
 * Every record of a collection, newest first. It skips Payload's field hooks, which are slow for
 * thousands of records.
 */
export async function listAll<Slug extends CollectionSlug, T>(
  payload: Payload,
  collection: Slug,
  shape: (record: DataFromCollectionSlug<Slug>) => T,
) {
  const { docs } = await payload.db.find<DataFromCollectionSlug<Slug>>({
    collection,
    sort: '-createdAt',
    limit: 0,
    pagination: false,
  })
  return docs.map(shape)
}
