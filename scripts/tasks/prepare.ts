import { backUpBeforeUpgrade } from '@/features/platform/backup/before-upgrade'
import { env } from '@/lib/env'
import { migrations } from '@/migrations'
import { media } from '@/providers/media/store'
import { withClient } from '../launcher/mongo-client'
import { seedOnce } from '../seed/seed-once'
import { ensureOwner } from './owner-account'
import { runMigrations } from './run-migrations'
import { openPayload, runTask } from './run-task'

await runTask(async () => {
  const { DATABASE_URL = '', PAYLOAD_SECRET: secret = '' } = env()
  // The backup comes before Payload opens the database, because opening it builds the new version's
  // indexes.
  await withClient(DATABASE_URL, {}, (client) =>
    backUpBeforeUpgrade(
      { client, media: media(), secret },
      env(),
      migrations.map(({ name }) => name),
    ),
  )
  const payload = await openPayload()
  await runMigrations(payload)
  const { prepareAfterRestore } = await import('@/features/office/after-restore/prepare')
  await prepareAfterRestore(payload)
  await seedOnce(payload)
  // The owner is created last, so that the password does not scroll out of view, and so that a
  // start that fails earlier creates no password.
  await ensureOwner(payload)
})
