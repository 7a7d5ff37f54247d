// The steps of an upgrade that need the new version's packages. The command that runs them holds
// the lock on DATA_DIR.
import path from 'node:path'
import type { mongo } from 'mongoose'
import { automaticFolder, writeAutomatic } from '@/features/platform/backup/automatic'
import { writeUpgradeArchive } from '@/features/platform/backup/before-upgrade'
import { migrationsRun } from '@/features/platform/backup/manifest'
import { parseEnv } from '@/lib/env'
import { migrations } from '@/migrations'
import { openMedia } from '@/providers/media/store'
import { putRecordsBack } from '../backup/load-archive'
import { emptyUnpackFolder, readArchive } from '../backup/read-archive'
import { buildIfChanged } from '../launcher/build'
import { run, typeScript } from '../launcher/children'
import { createFolders } from '../launcher/data-dir'
import { checkData, RESTORING } from '../launcher/data-version'
import { openDatabase } from '../launcher/database'
import { userEnvironment } from '../launcher/environment'
import { LaunchError, reasonOf } from '../launcher/errors'
import { withClient } from '../launcher/mongo-client'
import { ROOT } from '../launcher/paths.mjs'
import { completeSettings } from '../launcher/settings'
import { checkPages } from './check-pages'
import { fromSite } from './site-data.mjs'
import { hasState, readState, saveState, upgradeFolders } from './state.mjs'

async function open(folder: string) {
  if (!hasState(folder)) throw new LaunchError('Use "npx concrete-trails upgrade DIR".')
  const given = userEnvironment()
  const settings = parseEnv(given)
  createFolders(settings)
  const { url } = await openDatabase(settings)
  const variables = completeSettings(given, settings, url)
  const site = { media: openMedia(settings), secret: variables.PAYLOAD_SECRET }
  return { url, settings, variables, site }
}

/** Going back from the last upgrade needs its archive, however often this one fails. */
function archiveOfLastUpgrade() {
  const { previous } = upgradeFolders(ROOT)
  const archive = hasState(previous) ? readState(previous).archive : undefined
  return archive && path.basename(archive)
}

/** What no migration may change. */
async function totalsIn(db: mongo.Db) {
  const counts = []
  for (const name of ['tours', 'departures', 'inquiries', 'bookings', 'payments'])
    counts.push(`${name}: ${await db.collection(name).countDocuments()}`)
  const ledger = await db
    .collection('payments')
    .aggregate([{ $group: { _id: null, cents: { $sum: '$amountCents' } } }])
    .next()
  return `${counts.join(', ')}, cents in the ledger: ${ledger?.cents ?? 0}`
}

/** Builds, backs up, migrates and checks. `folder` holds the upgrade's state. */
export async function upgradeData([folder = '']: string[]) {
  const { url, settings, variables, site } = await open(folder)
  const inDatabase = <T>(work: (db: mongo.Db) => Promise<T>) =>
    withClient(url, {}, (client) => work(client.db()))
  await checkData(url, settings)
  const alreadyRun = await inDatabase(migrationsRun)
  if (!alreadyRun.length) throw new LaunchError('There is no site in this database.')
  await buildIfChanged()

  const archive = await withClient(url, {}, (client) =>
    writeUpgradeArchive({ ...site, client }, settings, 'upgrade', archiveOfLastUpgrade()),
  ).catch((error: unknown) => {
    throw new LaunchError(reasonOf(error))
  })

  // Without a migration there is nothing to put back, and another instance may be trading.
  if (migrations.some(({ name }) => !alreadyRun.includes(name))) {
    const before = await inDatabase(totalsIn)
    saveState(folder, { archive: fromSite(ROOT, archive) })
    await run(typeScript('scripts/tasks/migrate.ts'), variables)
    const after = await inDatabase(totalsIn)
    if (after !== before)
      throw new LaunchError(`The migrations changed the totals from ${before} to ${after}.`)
    console.log(`The migrations kept the totals (${after}).`)
  }
  await checkPages(variables)
}

/** Undoes the migrations of an upgrade that never passed its check. */
export async function undoMigrations([folder = '']: string[]) {
  const { url, settings, site } = await open(folder)
  const file = path.resolve(ROOT, readState(folder).archive ?? '')
  console.log(`Putting the data back from ${file}...`)
  const unpacked = emptyUnpackFolder(settings.DATA_DIR)
  const manifest = await readArchive(file, unpacked)
  await withClient(url, {}, async (client) => {
    // An instance that nobody stopped may have taken a booking since. Data that is half put back
    // was archived by the earlier try.
    if (!(await client.db().collection(RESTORING).findOne()))
      await writeAutomatic({ ...site, client }, automaticFolder(settings), 'undone').then(
        (written) => console.log(`The data that this replaces is in ${written.file}.`),
        (error) => console.warn(`The data that this replaces is not archived: ${reasonOf(error)}.`),
      )
    await putRecordsBack(client.db(), manifest, unpacked)
  })
}
