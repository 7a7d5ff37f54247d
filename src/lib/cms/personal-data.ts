import type { CollectionSlug, PayloadRequest, Where } from 'payload'
import type { RawCollection } from '../db/raw-collections'
import { deleteRecords } from './erase'

/** How one feature exports and erases its data about a person. See `office/privacy`. */
export type PersonalData = {
  label: string
  /**
   * The collection that it searches. A test fails if a collection with personal data is not
   * covered.
   */
  collection: CollectionSlug | RawCollection
  find: (req: PayloadRequest, email: string) => Promise<object[]>
  /** Returns the reasons why some data cannot be erased yet, if any. */
  erase: (req: PayloadRequest, email: string) => Promise<string[]>
}

/** Whole records for an export: with their hidden fields, and with sealed ones opened. */
export async function wholeRecords<Slug extends CollectionSlug>(
  req: PayloadRequest,
  collection: Slug,
  where: Where,
  sort?: string[],
) {
  const options = { depth: 0, pagination: false, showHiddenFields: true }
  return (await req.payload.find({ collection, where, sort, req, ...options })).docs
}

/** For a collection whose matching records are simply listed and deleted. */
export const recordsIn = <Slug extends CollectionSlug>(collection: Slug, label: string) =>
  ({
    label,
    collection,
    find: (req, email) => wholeRecords(req, collection, { email: { equals: email } }),
    erase: async (req, email) => {
      await deleteRecords(req, collection, { email })
      return []
    },
  }) satisfies PersonalData
