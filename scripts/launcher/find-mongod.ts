import path from 'node:path'
import { fromCondaForge } from './conda-forge'
import { LaunchError, reasonOf } from './errors'
import { findProgram } from './find-program'
import { withLock } from './lock.mjs'
import { CACHE_DIR } from './paths.mjs'

const SERIES = '8.0'
const RELEASE = '8.0.23'
const PACKAGE = { name: 'mongodb', version: SERIES, label: 'MongoDB', program: 'mongod' }

async function fromMongoDb(cacheDir: string) {
  const downloadDir = path.join(cacheDir, 'mongodb-download')
  console.log(`Using MongoDB's own build of ${RELEASE}, which is downloaded once...`)
  try {
    const { MongoBinary } = await import('mongodb-memory-server-core')
    return await MongoBinary.getPath({ version: RELEASE, downloadDir })
  } catch (error) {
    console.log(`The download failed: ${reasonOf(error)}`)
    return undefined
  }
}

export async function findMongod(cacheDir = CACHE_DIR) {
  const mongod =
    findProgram('mongod') ??
    (await withLock(
      path.join(cacheDir, 'locks/mongodb'),
      'Waiting for another command to get MongoDB...',
      async () => (await fromCondaForge(cacheDir, PACKAGE)) ?? fromMongoDb(cacheDir),
    ))
  if (mongod) return mongod
  throw new LaunchError(
    `MongoDB could not be fetched. Install MongoDB ${SERIES} (mongod) or micromamba on PATH, ` +
      'or set DATABASE_URL to a replica set.',
  )
}
