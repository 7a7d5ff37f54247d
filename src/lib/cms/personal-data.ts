import type { CollectionSlug, PayloadRequest } from 'payload'
import { modelOf } from '../db/model'
import { sessionOf } from '../db/transaction'

/** How one feature hands over, and erases, what it holds about a person. See `features/privacy`. */
export type PersonalData = {
  label: string
  find: (req: PayloadRequest, email: string) => Promise<object[]>
  /** Gives the reasons why some of it has to stay for now, if any. */
  erase: (req: PayloadRequest, email: string) => Promise<string[]>
}

/** For a collection whose matching records are simply listed and deleted. */
export function recordsIn(collection: CollectionSlug, label: string) {
  const find = async (req: PayloadRequest, email: string) =>
    (
      await req.payload.find({
        collection,
        where: { email: { equals: email } },
        depth: 0,
        pagination: false,
        req,
      })
    ).docs
  return {
    label,
    find,
    erase: async (req, email) => {
      const ids = (await find(req, email)).map(({ id }) => id)
      await modelOf(req.payload, collection).deleteMany(
        { _id: { $in: ids } },
        { session: await sessionOf(req) },
      )
      return []
    },
  } satisfies PersonalData
}
