import mongoose from 'mongoose'
import type { Env } from '@/lib/env'
import { tryClaimDataDir } from './data-dir'
import { LaunchError, reasonOf } from './errors'
import { backOff } from './lock.mjs'
import { withClient } from './mongo-client'
import { runningDatabaseUrl, startMongod } from './mongod'

interface Database {
  url: string
  /** Settles, with a line for the user, if a server that this process started keeps ending. */
  stopped?: Promise<string>
}

/** The driver drops a server of no set or of another, and calls one of an unformed set a ghost. */
const isWrongKindOfServer = (error: unknown) =>
  error instanceof mongoose.mongo.MongoServerSelectionError &&
  [...(error.reason?.servers.values() ?? [])].every((server) => server.type === 'RSGhost')

async function checkReplicaSet(url: string): Promise<Database> {
  const notReplicaSet = new LaunchError(
    'DATABASE_URL leads to a MongoDB that is not the replica set it names. Transactions need one.',
  )
  const hello = await withClient(url, { serverSelectionTimeoutMS: 5000 }, (client) =>
    client.db('admin').command({ hello: 1 }),
  ).catch((error: unknown) => {
    if (isWrongKindOfServer(error)) throw notReplicaSet
    const reason = reasonOf(error)?.replaceAll(url, 'the address')
    throw new LaunchError(`DATABASE_URL cannot be reached: ${reason}.`)
  })
  if (!hello.setName) throw notReplicaSet
  return { url }
}

/** The database for a command that has claimed DATA_DIR. */
export const openDatabase = (settings: Env): Promise<Database> =>
  settings.DATABASE_URL ? checkReplicaSet(settings.DATABASE_URL) : startMongod(settings.DATA_DIR)

/** The database for a task: that of the running site if there is one, else one of its own. */
export async function borrowDatabase(settings: Env): Promise<Database> {
  if (settings.DATABASE_URL) return checkReplicaSet(settings.DATABASE_URL)
  const deadline = Date.now() + 120_000
  for (let holder; (holder = tryClaimDataDir(settings.DATA_DIR)); await backOff()) {
    const url = await runningDatabaseUrl(settings.DATA_DIR)
    if (url) return { url }
    if (Date.now() > deadline) {
      throw new LaunchError(
        `Process ${holder} has DATA_DIR but no MongoDB on it. If it uses DATABASE_URL, set it here too.`,
      )
    }
  }
  return startMongod(settings.DATA_DIR)
}
