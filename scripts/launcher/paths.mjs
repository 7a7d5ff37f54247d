import path from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = path.resolve(fileURLToPath(import.meta.url), '../../..')

/** Downloaded programs and locks, shared by every copy and test run of this checkout. */
export const CACHE_DIR = path.join(ROOT, '.cache')
