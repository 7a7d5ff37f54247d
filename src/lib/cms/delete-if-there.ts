import type { CollectionSlug, PayloadRequest } from 'payload'
import { Refusal } from '../base/errors'
import { inTransaction } from '../db/transaction'
import { isId } from './relation'

/** A record that a colleague has just deleted counts as deleted, so that the screen drops it too. */
export const deleteIfThere = (req: PayloadRequest, collection: CollectionSlug, id: unknown) =>
  inTransaction(req, async () => {
    if (!isId(id)) throw new Refusal(404, 'There is no such record.')
    if (await req.payload.findByID({ collection, id, depth: 0, disableErrors: true, req }))
      await req.payload.delete({ collection, id, depth: 0, req })
  })
