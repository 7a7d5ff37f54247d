import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Child, Command } from './children'
import { LaunchError, reasonOf } from './errors'
import { findMongod } from './find-mongod'
import { keepRunning } from './keep-running'
import { type MongoClient, withClient } from './mongo-client'
import { freePort } from './ports'

export const REPLICA_SET = 'rs0'
const START_TIMEOUT_MS = 120_000

const filesIn = (dataDir: string) => ({
  data: path.join(fs.realpathSync(dataDir), 'mongodb'),
  port: path.join(dataDir, 'mongod.port'),
  log: path.join(dataDir, 'mongod.log'),
})

const urlFor = (port: number) =>
  `mongodb://127.0.0.1:${port}/concrete-trails?replicaSet=${REPLICA_SET}`

function lastPort(dataDir: string) {
  const file = filesIn(dataDir).port
  return (fs.existsSync(file) && Number(fs.readFileSync(file, 'utf8'))) || 0
}

/** Talks to the server on the folder's port, but only if it says that it serves this very folder. */
async function withOwnServer<T>(dataDir: string, work: (client: MongoClient) => Promise<T>) {
  const options = { directConnection: true, serverSelectionTimeoutMS: 250, connectTimeoutMS: 2000 }
  return withClient(`mongodb://127.0.0.1:${lastPort(dataDir)}`, options, async (client) => {
    const { parsed } = await client.db('admin').command({ getCmdLineOpts: 1 })
    if (parsed.storage?.dbPath !== filesIn(dataDir).data) throw new Error('another server answers')
    return work(client)
  })
}

const isPrimary = async (client: MongoClient) =>
  (await client.db('admin').command({ hello: 1 })).isWritablePrimary === true

/** The address of the folder's database, if some process has it up. */
export async function runningDatabaseUrl(dataDir: string) {
  const ready = await withOwnServer(dataDir, isPrimary).catch(() => false)
  return ready ? urlFor(lastPort(dataDir)) : undefined
}

/** A mongod outlives its tether when every Node process is killed at once. */
async function stopOrphan(dataDir: string) {
  const port = lastPort(dataDir)
  if (!port || (await freePort(port)) === port) return
  const found = await withOwnServer(dataDir, async (client) => {
    console.log('Stopping the MongoDB that an earlier run left behind...')
    const shutdown = { shutdown: 1, force: true, timeoutSecs: 0 }
    // The server hangs up instead of answering.
    await Promise.allSettled([client.db('admin').command(shutdown)])
    return true
  }).catch(() => false)

  // Emptying this file is the last thing that mongod does with its data.
  const lockFile = path.join(filesIn(dataDir).data, 'mongod.lock')
  const deadline = Date.now() + 30_000
  while (found && fs.statSync(lockFile).size > 0 && Date.now() < deadline) await sleep(100)
}

/** Makes the server the set's one member. The set remembers its port, which may have changed. */
async function configureReplicaSet(client: MongoClient, port: number) {
  const host = `127.0.0.1:${port}`
  const members = [{ _id: 0, host }]
  const admin = client.db('admin')
  const config = await client.db('local').collection('system.replset').findOne()
  if (!config) {
    await admin.command({ replSetInitiate: { _id: REPLICA_SET, members } })
  } else if (config.members[0].host !== host) {
    await admin.command({ replSetReconfig: { ...config, members }, force: true })
  }
}

async function waitForPrimary(dataDir: string, port: number, mongod: Child) {
  const deadline = Date.now() + START_TIMEOUT_MS
  let reason
  while (mongod.isRunning() && Date.now() < deadline) {
    try {
      const ready = await withOwnServer(dataDir, async (client) => {
        await configureReplicaSet(client, port)
        return isPrimary(client)
      })
      if (ready) return
    } catch (error) {
      reason = reasonOf(error)
    }
    await sleep(100)
  }
  const cause = mongod.isRunning() ? (reason ?? 'no primary') : `exit code ${await mongod.exited}`
  throw new LaunchError(`MongoDB did not start (${cause}). See ${filesIn(dataDir).log}.`)
}

export const mongodCommand = (program: string, dataDir: string, port: number): Command => [
  program,
  ...['--dbpath', filesIn(dataDir).data, '--logpath', filesIn(dataDir).log],
  ...['--logappend', '--quiet'],
  ...['--bind_ip', '127.0.0.1', '--port', String(port), '--nounixsocket'],
  ...['--replSet', REPLICA_SET, '--oplogSize', '256', '--wiredTigerCacheSizeGB', '0.5'],
  ...['--setParameter', 'diagnosticDataCollectionEnabled=false'],
  // By default a stopping member waits 15 s for others to take over, and there are none.
  ...['--setParameter', 'shutdownTimeoutMillisForSignaledShutdown=0'],
]

/** Starts a one-node replica set on the folder, which the caller has claimed. */
export async function startMongod(dataDir: string) {
  const program = await findMongod()
  const files = filesIn(dataDir)
  await stopOrphan(dataDir)

  console.log('Starting MongoDB...')
  const port = await freePort(lastPort(dataDir))
  fs.mkdirSync(files.data, { recursive: true })
  fs.writeFileSync(files.port, String(port))
  if (fs.existsSync(files.log)) fs.renameSync(files.log, `${files.log}.previous`)

  const { first, gaveUp } = keepRunning('MongoDB', mongodCommand(program, dataDir, port))
  await waitForPrimary(dataDir, port, first)
  return {
    url: urlFor(port),
    stopped: gaveUp.then(() => `MongoDB keeps stopping. See ${files.log}.`),
  }
}
