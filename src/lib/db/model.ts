import type { mongo } from 'mongoose'
import type { CollectionSlug, Payload } from 'payload'
import type { FilterOf, ModelUpdate, TypedModel } from './query-types'
import type { Castable, Stored } from './stored'

export type { Stored }

/** For a model, which takes ids and dates as strings too. */
export type Filter<Slug extends CollectionSlug> = FilterOf<Castable<Stored<Slug>>>
export type Values<Slug extends CollectionSlug> = Partial<Castable<Stored<Slug>>>
export type Update<Slug extends CollectionSlug> = ModelUpdate<Stored<Slug>>

/** For a model's `collection`, where a string never matches an id or a date. */
export type StoredFilter<Slug extends CollectionSlug> = FilterOf<Stored<Slug>>

/** A collection's Mongoose model, for what Payload cannot do or does slowly. It runs no hooks. */
export const modelOf = <Slug extends CollectionSlug>(payload: Payload, slug: Slug) =>
  payload.db.collections[slug] as unknown as TypedModel<Stored<Slug>>

/** For work on many collections, whose field names are known only at run time. */
export const untypedCollection = (payload: Payload, slug: CollectionSlug) =>
  modelOf(payload, slug).collection as unknown as mongo.Collection

export const databaseOf = (payload: Payload) => payload.db.connection.getClient().db()

export async function aggregate<Row extends object>(
  payload: Payload,
  slug: CollectionSlug,
  pipeline: object[],
) {
  return modelOf(payload, slug).collection.aggregate<Row>(pipeline).toArray()
}
