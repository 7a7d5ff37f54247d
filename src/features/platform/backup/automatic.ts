import fs from 'node:fs/promises'
import path from 'node:path'
import type { Env } from '@/lib/env'
import type { ArchiveBucket } from '@/providers/media/archive-bucket'
import { archiveName, writeArchive, type Site } from './write-archive'

/** How many of each kind are kept. An upgrade's further tries must not push out its first archive. */
const KEPT = { nightly: 14, upgrade: 3, 'upgrade-again': 1 }

type Kind = keyof typeof KEPT

const INCOMPLETE = '-incomplete.tar.gz'

export const automaticFolder = ({ BACKUP_DIR, DATA_DIR }: Env) =>
  BACKUP_DIR ?? path.join(/* turbopackIgnore: true */ DATA_DIR, 'backups')

/** All but the newest. The last whole one stays too, as the only one with the photos lost since. */
function outdated(kind: Kind, names: string[]) {
  const ours = names
    .filter((name) => new RegExp(`^${kind}-[\\dTZ-]+(-incomplete)?\\.tar\\.gz$`).test(name))
    .sort()
  const lastWhole = ours.findLast((name) => !name.endsWith(INCOMPLETE))
  return ours.slice(0, -KEPT[kind]).filter((name) => name !== lastWhole)
}

/** Writes an archive, and only then deletes the older ones of its kind. */
export async function writeAutomatic(site: Site, folder: string, kind: Kind) {
  await fs.mkdir(folder, { recursive: true, mode: 0o700 })
  const names = () => fs.readdir(/* turbopackIgnore: true */ folder)
  for (const name of await names())
    if (name.startsWith(`${kind}-`) && /\.unfinished-\w+$/.test(name))
      await fs.rm(`${folder}/${name}`, { recursive: true, force: true })

  const whole = `${folder}/${archiveName(kind)}`
  const { missing } = await writeArchive(site, whole)
  const file = missing.length ? whole.replace(/\.tar\.gz$/, INCOMPLETE) : whole
  await fs.rename(whole, file)
  for (const name of outdated(kind, await names())) await fs.rm(`${folder}/${name}`)
  return { file, kind, missing }
}

/** Gives what went wrong, if anything did: the archive on the disk stands either way. */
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

const NAMED = 20

export const missingNote = (missing: string[]) =>
  `These photo files are missing from the site, and so from the archive, which has everything else: ${missing.slice(0, NAMED).join(', ')}${missing.length > NAMED ? ` and ${missing.length - NAMED} more` : ''}. Upload those photos again, or delete them.`
