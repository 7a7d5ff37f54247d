import fs from 'node:fs'
import path from 'node:path'
import { pipeline } from 'node:stream/promises'
import { createGunzip } from 'node:zlib'
import { extract } from 'tar'
import {
  checksum,
  collectionFile,
  FORMAT,
  MANIFEST,
  manifestSchema,
  type Manifest,
} from '@/features/platform/backup/manifest'
import { NEWER, refuseNewer } from '../launcher/data-version'
import { LaunchError, reasonOf } from '../launcher/errors'
import { onShutdown } from '../launcher/shutdown'

const damaged = (reason: string | undefined) =>
  new LaunchError(
    `The archive is damaged, or is not a backup of this site (${reason}). Nothing has changed.`,
  )

/** A folder to unpack an archive into, which is deleted at shutdown. */
export function emptyUnpackFolder(dataDir: string) {
  const folder = path.join(dataDir, 'unpacked')
  const clear = () => fs.rmSync(folder, { recursive: true, force: true })
  clear()
  onShutdown(clear)
  fs.mkdirSync(folder)
  return folder
}

async function unpack(file: string, folder: string) {
  const files = extract({
    cwd: folder,
    strict: true,
    filter: (_, entry) => 'type' in entry && entry.type === 'File',
  })
  try {
    // Node's gunzip is used because it detects a truncated file.
    await pipeline(fs.createReadStream(file), createGunzip(), files)
    return JSON.parse(fs.readFileSync(path.join(folder, MANIFEST), 'utf8')) as {
      format?: unknown
    } | null
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOSPC')
      throw new LaunchError(`There is no space to unpack the archive in ${folder}.`)
    throw damaged(reasonOf(error))
  }
}

/**
 * Unpacks an archive into a folder and returns its manifest. Throws if any file's checksum is
 * wrong.
 */
export async function readArchive(file: string, folder: string): Promise<Manifest> {
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new LaunchError(`There is no file ${file}.`)
  const found = await unpack(file, folder)
  if (Number(found?.format) > FORMAT) throw new LaunchError(`The archive ${NEWER}`)
  const manifest = manifestSchema.safeParse(found).data
  if (!manifest) throw damaged('its manifest cannot be read')
  refuseNewer('The archive', manifest.migrations)

  for (const name of new Set([
    ...manifest.collections.map((_, index) => collectionFile(index)),
    ...Object.keys(manifest.files),
  ])) {
    if ((await checksum(path.join(folder, name)).catch(() => 'missing')) !== manifest.files[name])
      throw damaged(`${name} does not match its checksum`)
  }
  return manifest
}
