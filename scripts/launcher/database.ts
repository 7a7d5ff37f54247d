import mongoose from 'mongoose'
import type { Env } from '@/lib/env'
import { tryClaimDataDir } from './data-dir'
import { LaunchError, reasonOf } from './errors'
import { backOff } from './lock.mjs'
import { withClient } from './mongo-client'
import { runningDatabaseUrl, startMongod } from './mongod'

interface Database {
  url: string
  /**
   * Resolves with a message for the user if the MongoDB that this process started keeps crashing.
   */
  stopped?: Promise<string>
}

/**
 * The driver drops from its list any server that is in no replica set, or in a different one. It
 * lists a server whose set is not yet initiated as "RSGhost".
 */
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

/** Opens the database for a command that holds the lock on DATA_DIR. */
export const openDatabase = (settings: Env): Promise<Database> =>
  settings.DATABASE_URL ? checkReplicaSet(settings.DATABASE_URL) : startMongod(settings.DATA_DIR)

/**
 * Opens the database for a task. It uses the running site's MongoDB if there is one, and otherwise
 * starts its own.
 */
export async function borrowDatabase(settings: Env): Promise<Database> {
  if (settings.DATABASE_URL) return checkReplicaSet(settings.DATABASE_URL)
  const deadline = Date.now() + 120_000
  for (let holder; (holder = tryClaimDataDir(settings.DATA_DIR)); await backOff()) {
    const url = await runningDatabaseUrl(settings.DATA_DIR)
    if (url) return { url }
    if (Date.now() > deadline) {
      throw new LaunchError(
        `Process ${holder} has locked DATA_DIR but runs no MongoDB there. If it uses DATABASE_URL, set it here too.`,
      )
    }
  }
  return startMongod(settings.DATA_DIR)
}
