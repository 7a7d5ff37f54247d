import fs from 'node:fs/promises'
import path from 'node:path'
import type { Env } from '@/lib/env'
import type { ArchiveBucket } from '@/providers/media/archive-bucket'
import { archiveName, writeArchive, type Site } from './write-archive'

/**
 * How many archives of each kind are kept. Retries of an upgrade have a separate kind, so that they
 * cannot push out the archive from before the first attempt.
 */
const KEPT = { nightly: 14, upgrade: 3, 'upgrade-again': 1, undone: 3 }

type Kind = keyof typeof KEPT

const INCOMPLETE = '-incomplete.tar.gz'

export const automaticFolder = ({ BACKUP_DIR, DATA_DIR }: Env) =>
  BACKUP_DIR ?? path.join(/* turbopackIgnore: true */ DATA_DIR, 'backups')

/**
 * The archives to delete. The last complete archive is always kept, because it may hold the only
 * copy of photos that were lost since.
 */
function outdated(kind: Kind, names: string[]) {
  const ours = names
    .filter((name) => new RegExp(`^${kind}-[\\dTZ-]+(-incomplete)?\\.tar\\.gz$`).test(name))
    .sort()
  const lastComplete = ours.findLast((name) => !name.endsWith(INCOMPLETE))
  return ours.slice(0, -KEPT[kind]).filter((name) => name !== lastComplete)
}

/** Writes an archive, and only then deletes the older ones of its kind, except one named `spared`. */
export async function writeAutomatic(site: Site, folder: string, kind: Kind, spared?: string) {
  await fs.mkdir(folder, { recursive: true, mode: 0o700 })
  const names = () => fs.readdir(/* turbopackIgnore: true */ folder)
  for (const name of await names())
    if (name.startsWith(`${kind}-`) && /\.unfinished-\w+$/.test(name))
      await fs.rm(`${folder}/${name}`, { recursive: true, force: true })

  const complete = `${folder}/${archiveName(kind)}`
  const { missing } = await writeArchive(site, complete)
  const file = missing.length ? complete.replace(/\.tar\.gz$/, INCOMPLETE) : complete
  await fs.rename(complete, file)
  for (const name of outdated(kind, await names()))
    if (name !== spared) await fs.rm(`${folder}/${name}`)
  return { file, kind, missing }
}

/** Returns an error message instead of throwing, because the archive on disk is still good. */
export async function copyToBucket(
  bucket: ArchiveBucket,
  { file, kind }: { file: string; kind?: Kind },
) {
  try {
    await bucket.upload(file)
    for (const name of kind ? outdated(kind, await bucket.list()) : []) await bucket.remove(name)
    return undefined
  } catch (error) {
    const { message, name } = error as Error
    return `The archive is on the disk, but the bucket ${bucket.name} could not be brought up to date: ${message || name}`
  }
}

const MAX_LISTED = 20

export const missingNote = (missing: string[]) =>
  `These photo files are missing from the site, and so from the archive, which has everything else: ${missing.slice(0, MAX_LISTED).join(', ')}${missing.length > MAX_LISTED ? ` and ${missing.length - MAX_LISTED} more` : ''}. Upload those photos again, or delete them.`
