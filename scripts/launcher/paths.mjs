import path from 'node:path'
import { ROOT } from '../../src/server/root.mjs'

export { ROOT }

/** Downloaded programs and locks, shared by every copy and test run of this checkout. */
export const CACHE_DIR = path.join(ROOT, '.cache')
