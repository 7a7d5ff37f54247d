import { markDone, progressIn } from '@/lib/db/progress'
import type { Env } from '@/lib/env'
import { openArchiveBucket } from '@/providers/media/archive-bucket'
import { automaticFolder, copyToBucket, missingNote, writeAutomatic } from './automatic'
import { migrationsRun } from './manifest'
import type { Site } from './write-archive'

/** Returns the archive's path. Throws if it cannot be written. */
export async function writeUpgradeArchive(
  site: Site,
  settings: Env,
  kind: 'upgrade' | 'upgrade-again',
  spared?: string,
) {
  console.log('Backing up before the upgrade...')
  const written = await writeAutomatic(site, automaticFolder(settings), kind, spared).catch(
    ({ message }: Error) => {
      throw new Error(
        `The data needs an upgrade, which is made only after a backup, and none could be written: ${message}. Nothing was migrated. Make room or set BACKUP_DIR to another folder, then start again.`,
      )
    },
  )
  console.log(`Wrote ${written.file}`)
  if (written.missing.length) console.warn(missingNote(written.missing))
  const bucket = openArchiveBucket(settings)
  const problem = bucket && (await copyToBucket(bucket, written))
  if (problem) console.warn(problem)
  return written.file
}

/** Writes an archive if existing data is about to be migrated, and throws if it cannot. */
export async function backUpBeforeUpgrade(site: Site, settings: Env, migrations: string[]) {
  const db = site.client.db()
  const run = await migrationsRun(db)
  // The first start creates the owner last, so a database without accounts has nothing to back up.
  const isInUse = await db.collection('users').findOne()
  if (!isInUse || migrations.every((name) => run.includes(name))) return

  const key = { _id: `backup before ${migrations.at(-1)}` } as const
  const kind = (await progressIn(db).findOne(key)) ? 'upgrade-again' : 'upgrade'
  await writeUpgradeArchive(site, settings, kind)
  await markDone(db, key._id)
}
