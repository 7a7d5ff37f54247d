import type { MigrateUpArgs } from '@payloadcms/db-mongodb'

export async function up({ payload }: MigrateUpArgs) {
  await payload.db.connection
    .collection('audience-members')
    .createIndexes([{ key: { upload: 1, key: 1 }, unique: true }, { key: { person: 1 } }])
}
