import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import { tallies } from '@/features/mail/flood-guard'

export async function up({ req }: MigrateUpArgs) {
  await tallies(req).createIndex({ expiresAt: 1 }, { expireAfterSeconds: 0 })
}
