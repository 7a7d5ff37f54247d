import type { MigrateUpArgs } from '@payloadcms/db-mongodb'

export async function up({ payload }: MigrateUpArgs) {
  await payload.db.connection
    .collection('daily-totals')
    .createIndex({ day: 1, isDemo: 1 }, { unique: true })
}
