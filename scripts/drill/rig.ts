import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { parseEnv } from '@/lib/env'
import { buildIfChanged } from '../launcher/build'
import { startChild, typeScript, type Variables } from '../launcher/children'
import { createFolders } from '../launcher/data-dir'
import { cleanEnvironment } from '../launcher/environment'
import { LaunchError } from '../launcher/errors'
import { freePort } from '../launcher/ports'
import { completeSettings } from '../launcher/settings'
import { onShutdown } from '../launcher/shutdown'
import { CONTROL_HEADER } from '../simulators/control-calls'
import { startMailServer } from '../simulators/mail-server'
import { startNameServer } from '../simulators/name-server'
import type { Controls } from '../simulators/payments/control'
import { startSimulator } from '../simulators/payments/start'
import { createApp } from './app'
import { startReplicaSet } from './replica-set'
import { TimedOut } from './until'

export type Rig = Awaited<ReturnType<typeof startRig>>

type Shape = { members: number; apps: number; departures: number; settings?: Variables }

export function temporaryFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'concrete-trails-drill-'))
  onShutdown(() => fs.rmSync(folder, { recursive: true, force: true }))
  return folder
}

// What a fault stops gets its port from `freePort`. Any outgoing connection, such as one of a second
// drill, could take a port that the system chose while it is closed.
async function startProvider(name: 'stripe' | 'paypal', siteUrl: string) {
  const simulator = await startSimulator(name, {
    webhookUrl: `${siteUrl}/api/webhooks/${name}`,
    port: await freePort(),
  })
  onShutdown(simulator.stop)
  /** Controls the simulator over HTTP, so that nobody can pay while the simulator is stopped. */
  async function control<Name extends keyof Controls>(call: Name, ...args: unknown[]) {
    const init = { method: 'POST', headers: { [CONTROL_HEADER]: '1' }, body: JSON.stringify(args) }
    const response = await fetch(`${simulator.url}/control/${call}`, init)
    const { result, message } = await response.json()
    if (!response.ok) throw new Error(message)
    return result as Awaited<ReturnType<Controls[Name]>>
  }
  return { ...simulator, control }
}

/** Each instance has its own folders and mail server, as it would on a machine of its own. */
async function startInstance(folder: string, shared: Variables, databaseUrl: string, port: number) {
  const mail = await startMailServer(await freePort())
  onShutdown(mail.stop)
  const given = {
    ...shared,
    PORT: String(port),
    SMTP_URL: mail.url,
    DATA_DIR: path.join(folder, 'data'),
    MEDIA_DIR: path.join(folder, 'media'),
  }
  const settings = parseEnv(given)
  createFolders(settings)
  const variables = completeSettings(given, settings, databaseUrl)
  return { mail, variables, app: createApp(variables, path.join(folder, 'site.log')) }
}

/**
 * Starts a site with test data, and every service that it needs, on loopback and in a temporary
 * folder.
 */
export async function startRig({ members, apps, departures, settings }: Shape) {
  await buildIfChanged()
  console.log('Setting up a site for the drill...')
  const folder = temporaryFolder()
  const database = await startReplicaSet(folder, members)
  const names = await startNameServer()
  onShutdown(names.stop)

  const port = await freePort()
  const siteUrl = `http://127.0.0.1:${port}`
  const providers = {
    stripe: await startProvider('stripe', siteUrl),
    paypal: await startProvider('paypal', siteUrl),
  }
  const owner = { email: 'owner@example.com', password: randomBytes(12).toString('hex') }
  const shared = {
    ...cleanEnvironment(),
    ...providers.stripe.settings,
    ...providers.paypal.settings,
    ...settings,
    SITE_URL: siteUrl,
    PAYLOAD_SECRET: randomBytes(32).toString('hex'),
    OWNER_EMAIL: owner.email,
    OWNER_PASSWORD: owner.password,
    DNS_SERVERS: names.address,
    // This lets each visitor send their own IP address in X-Forwarded-For.
    TRUSTED_PROXIES: '1',
  }
  const instance = (index: number, at: number) =>
    startInstance(path.join(folder, `site-${index}`), shared, database.url, at)
  const first = await instance(0, port)
  const instances = [first]
  while (instances.length < apps) instances.push(await instance(instances.length, await freePort()))

  const stock = typeScript('scripts/drill/stock.ts', String(departures))
  if (await startChild(stock, first.variables, 'ignore').exited)
    throw new LaunchError('The test data could not be created.')
  await Promise.all(instances.map(({ app }) => app.start()))

  const secrets = Object.entries(shared).flatMap(([name, value]) =>
    /SECRET|PASSWORD/.test(name) && value ? [value] : [],
  )
  return { database, providers, instances, first, owner, secrets }
}

const SHOWN_LINES = 30

/** The logs are deleted with the drill's folder, and only they say why something never came back. */
export async function showingLogsIfStuck({ instances, database }: Rig, work: () => Promise<void>) {
  try {
    await work()
  } catch (error) {
    if (error instanceof TimedOut)
      for (const { readLog } of [...instances.map(({ app }) => app), ...database.members])
        console.log(['\nA log ends with:', ...readLog().split('\n').slice(-SHOWN_LINES)].join('\n'))
    throw error
  }
}
