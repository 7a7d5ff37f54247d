import { execFile } from 'node:child_process'
import path from 'node:path'
import { promisify } from 'node:util'
import { withLock } from '@/lib/base/lock'
import { LONG_SIDE, MAX_PHOTO_PIXELS } from './limits'

const PROGRAM = 'src/features/catalog/gallery/heic-to-png.mjs'

/** By the brands at the start of the file. AVIF has the same wrapping, and sharp reads it. */
export function isHeic(data: Buffer) {
  if (data.toString('latin1', 4, 8) !== 'ftyp') return false
  const brands = data.toString('latin1', 8, Math.min(data.readUInt32BE(0), 256))
  return /he[iv][cmsx]|m[is]f1/.test(brands) && !/avi[fs]/.test(brands)
}

/**
 * An upright PNG no larger than the master copy, or nothing if the photo has too many pixels.
 * The decoder blocks its thread for seconds and never gives memory back, so it gets a process.
 */
export const decodeHeic = (data: Buffer) =>
  withLock('HEIC photos', async () => {
    const running = promisify(execFile)(
      process.execPath,
      [path.resolve(/* turbopackIgnore: true */ PROGRAM), `${MAX_PHOTO_PIXELS}`, `${LONG_SIDE}`],
      { encoding: 'buffer', maxBuffer: 5 * LONG_SIDE ** 2, timeout: 120_000 },
    )
    // A process that ends before it has read everything is reported by its exit.
    running.child.stdin?.on('error', () => undefined).end(data)
    const { stdout } = await running
    return stdout.length ? stdout : undefined
  })
