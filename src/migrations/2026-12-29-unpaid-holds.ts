import type { MigrateUpArgs } from '@payloadcms/db-mongodb'

export async function up({ payload }: MigrateUpArgs) {
  await payload.db.connection
    .collection('unpaid-holds')
    .createIndexes([
      { key: { booking: 1 } },
      { key: { departure: 1, kind: 1, until: 1 } },
      { key: { expiresAt: 1 }, expireAfterSeconds: 0 },
    ])
}
