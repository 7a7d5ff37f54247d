import type { CollectionAfterDeleteHook, PayloadRequest } from 'payload'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { inTransaction } from '@/lib/db/transaction'

export const removeDocument = (req: PayloadRequest, given: unknown) =>
  inTransaction(req, async () => {
    const { id } = await findOrRefuse(req, 'documents', given)
    await req.payload.delete({ collection: 'documents', id, req })
  })

/** Deletes the documents of a tour or a departure with it. */
export const removeDocumentsOf =
  (owner: 'tour' | 'departure'): CollectionAfterDeleteHook =>
  async ({ id, req }) => {
    const where = { [owner]: { equals: id } }
    const { docs } = await req.payload.find({
      collection: 'documents',
      where,
      depth: 0,
      pagination: false,
      req,
    })
    for (const { id } of docs) await req.payload.delete({ collection: 'documents', id, req })
  }
