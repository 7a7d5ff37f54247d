import type { MigrateUpArgs } from '@payloadcms/db-mongodb'

/** For paging through leads, and for finding those whose address was checked since the last count. */
export async function up({ payload }: MigrateUpArgs) {
  await payload.db.connection
    .collection('inquiries')
    .createIndexes([{ key: { createdAt: 1, _id: 1 } }, { key: { checkedAt: 1 } }])
}
