import type { Payload } from 'payload'
import { markSecret } from '@/features/platform/backup/secret-mark'
import { databaseOf } from '@/lib/db/model'
import { migrations } from '@/migrations'

const announced = migrations.map((migration) => ({
  ...migration,
  up: (args: unknown) => {
    console.log(`Running the migration ${migration.name}...`)
    return migration.up(args)
  },
}))

export async function runMigrations(payload: Payload) {
  // From here on data is encrypted. The archive that an upgrade can go back to has no such mark.
  await markSecret(databaseOf(payload), payload.config.secret)
  await payload.db.migrate({ migrations: announced })
}
