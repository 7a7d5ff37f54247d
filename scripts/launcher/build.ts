import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { writeBrotliFiles } from '../../src/server/brotli-files.mjs'
import { succeeds, tool } from './children'
import { cleanEnvironment } from './environment'
import { LaunchError } from './errors'
import { withLock } from './lock.mjs'
import { CACHE_DIR, ROOT } from './paths.mjs'

const SOURCES = [
  'admin-views',
  'collections',
  'globals',
  'public',
  'src',
  'next.config.mjs',
  'payload.config.ts',
  'npm-shrinkwrap.json',
  'tsconfig.json',
]

const STAMP = path.join(ROOT, '.next/source-hash')

function filesUnder(entry: string): string[] {
  const stat = fs.statSync(entry, { throwIfNoEntry: false })
  if (!stat?.isDirectory()) return stat ? [entry] : []
  return fs
    .readdirSync(entry)
    .filter((name) => !/\.test\.tsx?$|^\.DS_Store$/.test(name))
    .sort()
    .flatMap((name) => filesUnder(path.join(entry, name)))
}

export function sourceHash(root = ROOT, sources = SOURCES) {
  const hash = createHash('sha256')
  for (const file of sources.flatMap((entry) => filesUnder(path.join(root, entry)))) {
    const content = fs.readFileSync(file)
    hash.update(`${path.relative(root, file)}\0${content.length}\0`).update(content)
  }
  return hash.digest('hex')
}

export const isBuilt = () => fs.existsSync(STAMP) && fs.readFileSync(STAMP, 'utf8') === sourceHash()

export async function buildIfChanged() {
  if (isBuilt()) return
  const waiting = 'Waiting for another command to build the site...'
  await withLock(path.join(CACHE_DIR, 'locks/build'), waiting, async () => {
    if (isBuilt()) return
    console.log('Building the site, which takes a few minutes...')
    // The hash is taken before the build, so that an edit made during the build triggers another.
    const hash = sourceHash()
    fs.rmSync(STAMP, { force: true })
    // Sites with different settings share this build, so the build must not see any settings.
    const variables = { ...cleanEnvironment(), NODE_ENV: 'production' }
    if (!(await succeeds(tool('next', 'build'), variables))) {
      throw new LaunchError('The build failed. Fix what Next reports above and try again.')
    }
    await writeBrotliFiles()
    fs.writeFileSync(STAMP, hash)
  })
}
