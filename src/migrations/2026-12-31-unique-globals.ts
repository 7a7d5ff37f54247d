import type { MigrateUpArgs } from '@payloadcms/db-mongodb'

/**
 * A global gets its document on its first save, so two first saves at once made two documents. Only
 * the first was ever read. With this index the second save collides, and is retried.
 */
export async function up({ payload, session }: MigrateUpArgs) {
  const globals = payload.db.connection.collection('globals')

  // The index would wait for the migration's own transaction, which has read this collection.
  await session?.abortTransaction()
  for (const globalType of await globals.distinct('globalType')) {
    const inUse = await globals.findOne({ globalType })
    if (inUse) await globals.deleteMany({ globalType, _id: { $ne: inUse._id } })
  }
  await globals.createIndex({ globalType: 1 }, { unique: true })
  session?.startTransaction()
}
