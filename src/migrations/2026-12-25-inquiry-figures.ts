import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import { modelOf } from '@/lib/model'

/** For paging through leads, and for finding those whose address was checked since the last count. */
export async function up({ payload }: MigrateUpArgs) {
  await modelOf(payload, 'inquiries').collection.createIndexes([
    { key: { createdAt: 1, _id: 1 } },
    { key: { checkedAt: 1 } },
  ])
}
