import type { Payload } from 'payload'
import { migrations } from '@/migrations'

const announced = migrations.map((migration) => ({
  ...migration,
  up: (args: unknown) => {
    console.log(`Running the migration ${migration.name}...`)
    return migration.up(args)
  },
}))

export const runMigrations = (payload: Payload) => payload.db.migrate({ migrations: announced })
