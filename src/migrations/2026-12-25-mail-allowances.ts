import type { MigrateUpArgs } from '@payloadcms/db-mongodb'

export async function up({ payload }: MigrateUpArgs) {
  await payload.db.connection
    .collection('mail-allowances')
    .createIndex({ expiresAt: 1 }, { expireAfterSeconds: 0 })
}
