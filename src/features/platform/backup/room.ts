import fs from 'node:fs/promises'
import type { mongo } from 'mongoose'
import { withCommas } from '@/lib/base/words'
import { photoFiles } from './manifest'

const MB = 1_000_000
// MongoDB builds no index with less than this.
const RESERVE_BYTES = 500 * MB
const LOOK_EVERY_BYTES = 8 * MB

const megabytes = (bytes: number) => `${withCommas(Math.ceil(bytes / MB))} MB`

/** Throws unless `bytes` fit in the folder and leave the site room to work. */
async function requireRoom(folder: string, bytes: number) {
  const { bavail, blocks, bsize } = await fs.statfs(folder)
  const needed = bytes + Math.min(RESERVE_BYTES, (blocks * bsize) / 10)
  if (bavail * bsize < needed)
    throw new Error(
      `there is not enough room in ${folder}: ${megabytes(needed)} must be free, and ${megabytes(bavail * bsize)} are`,
    )
}

/** The files are gathered first and packed beside themselves, and photos do not shrink. */
export async function requireRoomForArchive(db: mongo.Db, folder: string) {
  const { dataSize } = await db.stats()
  const photos = (await photoFiles(db)).reduce((sum, { bytes }) => sum + bytes, 0)
  await requireRoom(folder, 2 * (dataSize + photos))
}

/** A step for each stream that is written, since something else may be filling the disk meanwhile. */
export function whileThereIsRoom(folder: string) {
  let allowed = 0
  return async function* (chunks: AsyncIterable<Buffer>) {
    for await (const chunk of chunks) {
      if (chunk.length > allowed) {
        allowed = Math.max(LOOK_EVERY_BYTES, chunk.length)
        await requireRoom(folder, allowed)
      }
      allowed -= chunk.length
      yield chunk
    }
  }
}
