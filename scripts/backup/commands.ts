import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { parseArgs, type ParseArgsConfig } from 'node:util'
import { copyToBucket, missingNote } from '@/features/platform/backup/automatic'
import { migrationsRun, type Manifest } from '@/features/platform/backup/manifest'
import { markedSecret, markSecret, secretCheck } from '@/features/platform/backup/secret-mark'
import { archiveName, writeArchive } from '@/features/platform/backup/write-archive'
import { count } from '@/lib/base/words'
import { progressIn } from '@/lib/db/progress'
import { parseEnv, type Env } from '@/lib/env'
import { openArchiveBucket } from '@/providers/media/archive-bucket'
import { openMedia } from '@/providers/media/store'
import { claimDataDir, createFolders, secretFile } from '../launcher/data-dir'
import { hasSecretOfData, secretName, secretOf } from '../launcher/data-secret'
import { refuseUnusable } from '../launcher/data-version'
import { borrowDatabase, openDatabase } from '../launcher/database'
import { userEnvironment } from '../launcher/environment'
import { LaunchError, reasonOf } from '../launcher/errors'
import { withClient } from '../launcher/mongo-client'
import { ROOT } from '../launcher/paths.mjs'
import { fetchArchive, IN_BUCKET } from './fetch-archive'
import { holdsData, loadArchive } from './load-archive'
import { emptyUnpackFolder, readArchive } from './read-archive'
import { costOfLostSecret } from './without-secret'

const BACKUP = 'Usage: npm run backup [-- FILE or FOLDER]'
const RESTORE = 'Usage: npm run restore -- ARCHIVE [--secret FILE | --without-secret] [--overwrite]'
const ONLY_WITHOUT_SECRET =
  "This archive can be restored only with --without-secret, which loses data. If you have the site's secret, set PAYLOAD_SECRET to it and back up again."

/**
 * Resolves a path against the folder where the user typed the command. npm runs scripts from the
 * package's root.
 */
const resolveUserPath = (file: string) => path.resolve(process.env.INIT_CWD ?? '.', file)

function parse<Options extends ParseArgsConfig['options']>(
  args: string[],
  options: Options,
  usage: string,
) {
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true })
    if (positionals.length > 1) throw new Error(`Unexpected "${positionals[1]}"`)
    return { values, typed: positionals[0] }
  } catch (error) {
    throw new LaunchError(`${reasonOf(error)?.split('. ')[0]}. ${usage}`)
  }
}

function contents({ collections, files }: Manifest) {
  const records = collections.reduce((sum, each) => sum + each.records, 0)
  return `${count(records, 'record')} and ${count(Object.keys(files).length - collections.length, 'photo file')}`
}

export async function backup(args: string[]) {
  const settings = parseEnv(userEnvironment())
  const { typed } = parse(args, {}, BACKUP)
  const target = typed
    ? resolveUserPath(typed)
    : (settings.BACKUP_DIR ?? path.join(ROOT, 'backups'))
  const isFolder =
    fs.statSync(target, { throwIfNoEntry: false })?.isDirectory() ?? !path.extname(target)
  const file = isFolder ? path.join(target, archiveName('backup')) : target
  if (fs.existsSync(file)) throw new LaunchError(`${file} exists already. Choose another name.`)
  createFolders(settings)
  const { url } = await borrowDatabase(settings)
  // A backup encrypts nothing, and it is the first step after the secret is lost.
  const [hasSecret, mark] = await withClient(url, {}, async (client) => {
    await refuseUnusable(client.db())
    return Promise.all([hasSecretOfData(client.db(), settings), markedSecret(client.db())])
  })

  const { manifest, missing } = await withClient(url, {}, async (client) => {
    if (!(await migrationsRun(client.db())).length)
      throw new Error('there is no site in this database yet')
    fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 })
    // The data of version 0.1.0 has no mark, and its archive must not vouch for a wrong secret.
    const secret = hasSecret ? secretOf(settings) : randomUUID()
    const written = await writeArchive({ client, media: openMedia(settings), secret }, file)
    if (!written.missing.length && !settings.BACKUP_S3_BUCKET)
      await progressIn(client.db()).updateOne({ _id: 'nightly backup' }, { $unset: { problem: 1 } })
    return written
  }).catch((error: unknown) => {
    throw new LaunchError(`No backup was written: ${reasonOf(error)}.`)
  })

  const secret = hasSecret
    ? secretName(settings)
    : `the one that the site runs with, which is not ${secretName(settings)},`
  console.log(`Wrote ${contents(manifest)} to ${file}

The archive holds personal data and is not encrypted. Keep it private, and off this machine.
It does not hold the site's secret, which a restore needs: keep a copy of ${secret}
in a password manager, apart from the archive. The settings in .env are not in it either.`)
  if (!hasSecret && !mark) console.warn(`\n${ONLY_WITHOUT_SECRET}`)
  if (missing.length) console.warn(`\n${missingNote(missing)}`)

  const bucket = !typed && openArchiveBucket(settings)
  if (!bucket) return
  const problem = await copyToBucket(bucket, { file })
  if (problem) throw new LaunchError(problem)
  console.log(`\nA copy is in the bucket ${bucket.name}.`)
}

const read = (file: string) =>
  fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(file, 'utf8').trim() : ''

const hasSecretOf = (manifest: Manifest, { PAYLOAD_SECRET, DATA_DIR }: Env) =>
  secretCheck(PAYLOAD_SECRET ?? read(secretFile(DATA_DIR))) === manifest.secretCheck

/**
 * Returns the archive's secret if the restore must install it, or undefined if the site already has
 * it.
 */
function secretFor(manifest: Manifest, settings: Env, given: string | undefined) {
  if (hasSecretOf(manifest, settings)) return undefined
  if (given && !settings.PAYLOAD_SECRET) {
    const secret = read(resolveUserPath(given))
    if (secretCheck(secret) === manifest.secretCheck) return secret
    throw new LaunchError(`${given} is not a file with this archive's secret. Nothing has changed.`)
  }
  throw new LaunchError(
    `This archive was written under another secret. ${settings.PAYLOAD_SECRET ? 'Set PAYLOAD_SECRET to that one' : "Give the old site's secret file with --secret FILE, or set PAYLOAD_SECRET"}. ` +
      `If it is lost, add --without-secret: ${costOfLostSecret(manifest)}. Nothing has changed.`,
  )
}

export async function restore(args: string[]) {
  const options = {
    secret: { type: 'string' },
    'without-secret': { type: 'boolean' },
    overwrite: { type: 'boolean' },
  } as const
  const { values, typed } = parse(args, options, RESTORE)
  if (!typed) throw new LaunchError(`Name the archive. ${RESTORE}`)
  const settings = parseEnv(userEnvironment())
  createFolders(settings)
  await claimDataDir(settings.DATA_DIR)

  const folder = emptyUnpackFolder(settings.DATA_DIR)
  const file = typed.startsWith(IN_BUCKET)
    ? await fetchArchive(settings, typed.slice(IN_BUCKET.length), folder)
    : resolveUserPath(typed)
  console.log('Checking the archive...')
  const manifest = await readArchive(file, folder)
  const withoutSecret = Boolean(values['without-secret']) && !hasSecretOf(manifest, settings)
  const secret = withoutSecret ? undefined : secretFor(manifest, settings, values.secret)

  const media = openMedia(settings)
  const { lost } = await withClient((await openDatabase(settings)).url, {}, async (client) => {
    if (!values.overwrite && (await holdsData(client.db(), media)))
      throw new LaunchError(
        'This install already holds data. Back it up, then add --overwrite to replace it. Nothing has changed.',
      )
    const onStarted = () => {
      if (secret)
        fs.writeFileSync(secretFile(settings.DATA_DIR), `${secret}\n`, { mode: 0o600, flush: true })
    }
    const onLoaded = () => markSecret(client.db(), secretOf(settings))
    return loadArchive(client.db(), media, { manifest, folder, withoutSecret, onStarted, onLoaded })
  })
  if (lost.length) console.warn(['Lost with the secret:', ...lost].join('\n  - '))
  if (manifest.missing?.length) console.warn(missingNote(manifest.missing))
  console.log(`Restored ${contents(manifest)}, as of ${manifest.madeAt}. Run "npm start".
Refunds and waiting mail are held until an owner has been through /admin/after-restore.`)
}
