import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Child, Command } from './children'
import { keepPrivate, secretIn } from './data-dir'
import { LaunchError, reasonOf } from './errors'
import { findMongod } from './find-mongod'
import { keepRunning } from './keep-running'
import { type MongoClient, withClient } from './mongo-client'
import {
  asServer,
  isRefusal,
  passwordFile,
  replaceUsers,
  SITE_USER,
  acceptsPassword,
} from './mongod-access'
import { openLog } from './mongod-log'
import { servingProcess, stopOrphan } from './mongod-orphan'
import { freePort } from './ports'

export const REPLICA_SET = 'rs0'
const START_TIMEOUT_MS = 120_000

const filesIn = (dataDir: string) => ({
  data: path.join(fs.realpathSync(dataDir), 'mongodb'),
  port: path.join(dataDir, 'mongod.port'),
  log: path.join(dataDir, 'mongod.log'),
})

/**
 * The URL holds the password. Pass it to other programs only in their environment, never as an
 * argument.
 */
export const siteUrl = (hosts: string, password: string) =>
  `mongodb://${SITE_USER}:${encodeURIComponent(password)}@${hosts}/concrete-trails?replicaSet=${REPLICA_SET}&authSource=admin`

function lastPort(dataDir: string) {
  const file = filesIn(dataDir).port
  return (fs.existsSync(file) && Number(fs.readFileSync(file, 'utf8'))) || 0
}

/**
 * Connects to the port recorded in the data folder, and runs `work` only if that server uses this
 * folder.
 */
async function withOwnServer<T>(
  dataDir: string,
  password: string,
  work: (client: MongoClient) => Promise<T>,
) {
  const options = { ...asServer(password), serverSelectionTimeoutMS: 250, connectTimeoutMS: 2000 }
  return withClient(`mongodb://127.0.0.1:${lastPort(dataDir)}`, options, async (client) => {
    const { parsed } = await client.db('admin').command({ getCmdLineOpts: 1 })
    if (parsed.storage?.dbPath !== filesIn(dataDir).data)
      throw new Error('a different MongoDB is listening on the port')
    return work(client)
  })
}

const isPrimary = async (client: MongoClient) =>
  (await client.db('admin').command({ hello: 1 })).isWritablePrimary === true

/** Returns the URL of the folder's database, if a MongoDB is running on it and is ready. */
export async function runningDatabaseUrl(dataDir: string) {
  if (!servingProcess(filesIn(dataDir).data)) return undefined
  const file = passwordFile(dataDir)
  const lockedOut = new LaunchError(
    `The running MongoDB was not started with a password in ${file}. ` +
      'Stop the site and try again: its next start sets the password.',
  )
  if (!fs.existsSync(file)) throw lockedOut
  const password = secretIn(file)
  const host = `127.0.0.1:${lastPort(dataDir)}`
  const ready = await withOwnServer(
    dataDir,
    password,
    async (client) => (await isPrimary(client)) && acceptsPassword(host, password),
  ).catch((error: unknown) => {
    if (isRefusal(error)) throw lockedOut
    return false
  })
  return ready ? siteUrl(host, password) : undefined
}

/**
 * Makes the server the only member of the replica set. The set stores the port, which may have
 * changed.
 */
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

async function waitUntilReady(dataDir: string, port: number, password: string, mongod: Child) {
  const deadline = Date.now() + START_TIMEOUT_MS
  let reason
  while (mongod.isRunning() && Date.now() < deadline) {
    try {
      const ready = await withOwnServer(dataDir, password, async (client) => {
        await configureReplicaSet(client, port)
        if (!(await isPrimary(client))) return false
        if (!(await acceptsPassword(`127.0.0.1:${port}`, password)))
          await replaceUsers(client, password)
        return true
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
  ...['--dbpath', filesIn(dataDir).data, '--quiet'],
  // The server requires a password from the start, even from localhost and before any user exists.
  ...['--keyFile', passwordFile(dataDir), '--setParameter', 'enableLocalhostAuthBypass=false'],
  ...['--bind_ip', '127.0.0.1', '--port', String(port), '--nounixsocket'],
  ...['--replSet', REPLICA_SET, '--oplogSize', '256', '--wiredTigerCacheSizeGB', '0.5'],
  ...['--setParameter', 'diagnosticDataCollectionEnabled=false'],
  // By default a stopping member waits 15 s for others to take over, and there are none.
  ...['--setParameter', 'shutdownTimeoutMillisForSignaledShutdown=0'],
]

/** Starts a one-node replica set on the data folder. The caller must hold the folder's lock. */
export async function startMongod(dataDir: string) {
  const program = await findMongod()
  const files = filesIn(dataDir)
  await stopOrphan(files.data)

  console.log('Starting MongoDB...')
  const port = await freePort(lastPort(dataDir))
  fs.mkdirSync(files.data, { recursive: true })
  keepPrivate(files.data)
  fs.writeFileSync(files.port, String(port))

  const previousLog = `${files.log}.previous`
  if (fs.existsSync(files.log)) fs.renameSync(files.log, previousLog)
  // Logs written before the database had a password were not filtered, and may hold personal data.
  if (!fs.existsSync(passwordFile(dataDir))) fs.rmSync(previousLog, { force: true })
  const password = secretIn(passwordFile(dataDir))

  const command = mongodCommand(program, dataDir, port)
  const { first, gaveUp } = keepRunning('MongoDB', command, openLog(files.log))
  await waitUntilReady(dataDir, port, password, first)
  return {
    url: siteUrl(`127.0.0.1:${port}`, password),
    stopped: gaveUp.then(() => `MongoDB keeps stopping. See ${files.log}.`),
  }
}
