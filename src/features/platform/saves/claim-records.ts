import type { CollectionBeforeOperationHook, Where } from 'payload'
import { modelOf } from '@/lib/db/model'
import { sessionOf } from '@/lib/db/transaction'

/**
 * Payload deletes many side by side, and carries on when a conflict has rolled back its transaction.
 * Writing to all of them first lets a conflict end the whole deletion, which can then start again.
 */
export const claimRecordsToDelete: CollectionBeforeOperationHook = async ({
  args,
  collection: { slug },
  operation,
  req,
}) => {
  const { where, overrideAccess } = args as { where?: Where; overrideAccess?: boolean }
  if (operation !== 'delete' || !where) return
  const { docs } = await req.payload.find({
    collection: slug,
    where,
    select: {},
    depth: 0,
    pagination: false,
    overrideAccess: Boolean(overrideAccess),
    req,
  })
  const options = { session: await sessionOf(req), strict: false, timestamps: false }
  const chosen = { _id: { $in: docs.map(({ id }) => id) } }
  for (const change of [{ $set: { claimed: true } }, { $unset: { claimed: 1 } }])
    await modelOf(req.payload, slug).updateMany(chosen, change, options)
}
