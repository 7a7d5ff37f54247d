import type { Model } from 'mongoose'
import type { CollectionSlug, Payload } from 'payload'

/** A collection's Mongoose model, for the conditional and bulk writes that Payload cannot make. It runs no hooks. */
export const modelOf = (payload: Payload, slug: CollectionSlug) =>
  payload.db.collections[slug] as unknown as Model<Record<string, unknown>>

export async function aggregate<Row extends object>(
  payload: Payload,
  slug: CollectionSlug,
  pipeline: object[],
) {
  return modelOf(payload, slug).collection.aggregate<Row>(pipeline).toArray()
}
