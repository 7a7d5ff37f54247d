import { migrations } from '@/migrations'
import { seedOnce } from '../seed/seed-once'
import { ensureOwner } from './owner-account'
import { openPayload, runTask } from './run-task'

const announced = migrations.map((migration) => ({
  ...migration,
  up: (args: unknown) => {
    console.log(`Running the migration ${migration.name}...`)
    return migration.up(args)
  },
}))

await runTask(async () => {
  const payload = await openPayload()
  await payload.db.migrate({ migrations: announced })
  await seedOnce(payload)
  // Last, so that the password is not scrolled away, and a start that fails earlier has made none.
  await ensureOwner(payload)
})
