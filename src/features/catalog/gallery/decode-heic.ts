import { execFile } from 'node:child_process'
import path from 'node:path'
import { promisify } from 'node:util'
import { withLock } from '@/lib/base/lock'
import { LONG_SIDE, MAX_PHOTO_PIXELS } from './limits'

const PROGRAM = 'src/features/catalog/gallery/heic-to-png.mjs'

/** Checks the format codes ("brands") in the header. AVIF is excluded, because sharp reads it. */
export function isHeic(data: Buffer) {
  if (data.toString('latin1', 4, 8) !== 'ftyp') return false
  const brands = data.toString('latin1', 8, Math.min(data.readUInt32BE(0), 256))
  return /he[iv][cmsx]|m[is]f1/.test(brands) && !/avi[fs]/.test(brands)
}

/**
 * Returns an upright PNG no larger than the master copy, or undefined if the photo has too many
 * pixels. The decoder runs in a child process, because it blocks its thread for seconds and never
 * frees its memory.
 */
export const decodeHeic = (data: Buffer) =>
  withLock('HEIC photos', async () => {
    const running = promisify(execFile)(
      process.execPath,
      [path.resolve(/* turbopackIgnore: true */ PROGRAM), `${MAX_PHOTO_PIXELS}`, `${LONG_SIDE}`],
      { encoding: 'buffer', maxBuffer: 5 * LONG_SIDE ** 2, timeout: 120_000 },
    )
    // Write errors are ignored: if the process ends early, its exit code reports the failure.
    running.child.stdin?.on('error', () => undefined).end(data)
    const { stdout } = await running
    return stdout.length ? stdout : undefined
  })
