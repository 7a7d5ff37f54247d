import type { MigrateUpArgs } from '@payloadcms/db-mongodb'

/**
 * Turns on the default retention times for a new site. On a site that is already in use, the owner
 * must turn them on.
 */
export async function up({ payload }: MigrateUpArgs) {
  const { connection } = payload.db
  for (const name of ['past-inquiries', 'past-bookings'])
    await connection.collection(name).createIndex({ createdAt: 1 })

  for (const name of ['users', 'inquiries', 'waiting-lists', 'bookings', 'subscribers'])
    if (await connection.collection(name).findOne()) return
  const months = { inquiries: 24, waitingList: 6, checkouts: 6, subscribers: 3 }
  await connection
    .collection<{ _id: string }>('retention')
    .updateOne({ _id: 'times' }, { $setOnInsert: { months, revision: 1 } }, { upsert: true })
}
