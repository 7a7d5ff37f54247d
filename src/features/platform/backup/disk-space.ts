import fs from 'node:fs/promises'
import type { mongo } from 'mongoose'
import { withCommas } from '@/lib/base/words'
import { storedFiles } from './manifest'

const MB = 1_000_000
// MongoDB refuses to build an index with less free disk space than this.
const RESERVE_BYTES = 500 * MB
const CHECK_EVERY_BYTES = 8 * MB

const megabytes = (bytes: number) => `${withCommas(Math.ceil(bytes / MB))} MB`

/** Throws unless `bytes` fit in the folder with enough disk space left for the site to run. */
async function requireDiskSpace(folder: string, bytes: number) {
  const { bavail, blocks, bsize } = await fs.statfs(folder)
  const needed = bytes + Math.min(RESERVE_BYTES, (blocks * bsize) / 10)
  if (bavail * bsize < needed)
    throw new Error(
      `there is not enough room in ${folder}: ${megabytes(needed)} must be free, and ${megabytes(bavail * bsize)} are`,
    )
}

/**
 * Needs twice the data's size: the files are copied first and then packed, and photos do not
 * compress.
 */
export async function requireDiskSpaceForArchive(db: mongo.Db, folder: string) {
  const { dataSize } = await db.stats()
  const files = (await storedFiles(db)).reduce((sum, { bytes }) => sum + bytes, 0)
  await requireDiskSpace(folder, 2 * (dataSize + files))
}

/**
 * A stream transform that keeps checking the free space, because something else may be filling the
 * disk.
 */
export function diskSpaceGuard(folder: string) {
  let allowed = 0
  return async function* (chunks: AsyncIterable<Buffer>) {
    for await (const chunk of chunks) {
      if (chunk.length > allowed) {
        allowed = Math.max(CHECK_EVERY_BYTES, chunk.length)
        await requireDiskSpace(folder, allowed)
      }
      allowed -= chunk.length
      yield chunk
    }
  }
}
