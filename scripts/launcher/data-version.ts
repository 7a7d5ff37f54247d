import fs from 'node:fs'
import path from 'node:path'
import { migrationsRun } from '@/features/platform/backup/manifest'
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

/**
 * Refuses data that is half restored or from a newer version. Call it before anything is written.
 */
export const checkData = (url: string) =>
  withClient(url, {}, async (client) => {
    if (await client.db().collection(RESTORING).findOne())
      throw new LaunchError(
        'A restore was interrupted, so the data is incomplete. Run "npm run restore" again.',
      )
    refuseNewer('The data', await migrationsRun(client.db()))
  })
