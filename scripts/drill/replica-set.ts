import fs from 'node:fs'
import path from 'node:path'
import { startChild } from '../launcher/children'
import { secretIn } from '../launcher/data-dir'
import { findMongod } from '../launcher/find-mongod'
import { withClient } from '../launcher/mongo-client'
import { mongodCommand, REPLICA_SET, siteUrl } from '../launcher/mongod'
import { asServer, passwordFile, replaceUsers } from '../launcher/mongod-access'
import { openLog } from '../launcher/mongod-log'
import { freePort } from '../launcher/ports'
import { until } from './until'

async function startMember(program: string, folder: string, password: string) {
  fs.mkdirSync(path.join(folder, 'mongodb'), { recursive: true })
  fs.writeFileSync(passwordFile(folder), password, { mode: 0o600 })
  const logFile = path.join(folder, 'mongod.log')
  const log = openLog(logFile)
  const port = await freePort()
  const host = `127.0.0.1:${port}`
  const start = () => startChild(mongodCommand(program, folder, port), process.env, log)
  const options = { serverSelectionTimeoutMS: 1000, ...asServer(password) }
  const ask = (command: object) =>
    withClient(`mongodb://${host}`, options, (client) => client.db('admin').command(command))
  let mongod = start()
  await until('MongoDB to listen', () => ask({ hello: 1 }))
  return {
    host,
    ask,
    readLog: () => fs.readFileSync(logFile, 'utf8'),
    kill: () => mongod.stop('SIGKILL'),
    async restart() {
      mongod = start()
      await until('MongoDB to come back', async () => {
        const { isWritablePrimary, secondary } = await ask({ hello: 1 })
        return isWritablePrimary || secondary
      })
    },
  }
}

/** Only the drill restarts these members, so it controls how long an outage lasts. */
export async function startReplicaSet(folder: string, size: number) {
  const program = await findMongod()
  fs.mkdirSync(folder, { recursive: true })
  const password = secretIn(passwordFile(folder))
  const members: Awaited<ReturnType<typeof startMember>>[] = []
  while (members.length < size)
    members.push(
      await startMember(program, path.join(folder, `member-${members.length}`), password),
    )
  const hosts = members.map(({ host }) => host)
  await members[0]?.ask({
    replSetInitiate: { _id: REPLICA_SET, members: hosts.map((host, _id) => ({ _id, host })) },
  })

  const primary = () =>
    until('a primary', () =>
      Promise.any(
        members.map(async (member) => {
          if ((await member.ask({ hello: 1 })).isWritablePrimary) return member
          throw new Error('It is not the primary.')
        }),
      ),
    )
  await withClient(`mongodb://${(await primary()).host}`, asServer(password), (client) =>
    replaceUsers(client, password),
  )
  return { url: siteUrl(hosts.join(), password), primary, members }
}
