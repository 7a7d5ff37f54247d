import fs from 'node:fs'
import path from 'node:path'
import type { mongo } from 'mongoose'
import { migrationsRun } from '@/features/platform/backup/manifest'
import type { Env } from '@/lib/env'
import { refuseOtherSecret } from './data-secret'
import { LaunchError } from './errors'
import { withClient } from './mongo-client'
import { ROOT } from './paths.mjs'

/** A collection that exists while a restore is under way, and keeps the site from starting. */
export const RESTORING = 'restore-unfinished'

export const NEWER =
  'is from a newer version of this software. Upgrade to that version or a later one.'

/**
 * Throws if the data has a migration that this version lacks. A migration is named after its file,
 * so Payload need not be loaded.
 */
export function refuseNewer(what: string, migrations: string[]) {
  const unknown = migrations.find(
    (name) => !fs.existsSync(path.join(ROOT, 'src/migrations', `${name}.ts`)),
  )
  if (unknown) throw new LaunchError(`${what} ${NEWER} It has the migration ${unknown}.`)
}

/** Refuses data that is half restored or from a newer version. */
export async function refuseUnusable(db: mongo.Db) {
  if (await db.collection(RESTORING).findOne())
    throw new LaunchError(
      'A restore was interrupted, so the data is incomplete. Run "npm run restore" again.',
    )
  refuseNewer('The data', await migrationsRun(db))
}

/** Also refuses the data of another secret. Call it before anything is written. */
export const checkData = (url: string, settings: Env) =>
  withClient(url, {}, async (client) => {
    await refuseUnusable(client.db())
    await refuseOtherSecret(client.db(), settings)
  })
