import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import { members } from '@/features/audiences/members'

export async function up({ payload }: MigrateUpArgs) {
  await members(payload).createIndexes([
    { key: { upload: 1, key: 1 }, unique: true },
    { key: { person: 1 } },
  ])
}
