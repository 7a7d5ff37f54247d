import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { Variables } from './children'
import { cleanEnvironment } from './environment'
import { startMongod } from './mongod'
import { freePort } from './ports'
import { onShutdown } from './shutdown'
import { launchSite } from './site'

function temporaryFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'concrete-trails-test-'))
  onShutdown(() => fs.rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** Starts an empty MongoDB, and returns its address. */
export const startTestDatabase = async () => (await startMongod(temporaryFolder())).url

/**
 * Starts the servers that the site needs in tests. Add new ones here, with `startChild` or
 * `onShutdown`, and return their settings. The site, Vitest and Playwright all receive them.
 */
export async function startTestServices(): Promise<Variables> {
  // These are imported late, so that a start does not load them.
  const { startMailServer } = await import('../simulators/mail-server')
  const { startNameServer } = await import('../simulators/name-server')
  const { startInboxControl } = await import('../simulators/inbox-control')
  const [mail, names] = await Promise.all([startMailServer(), startNameServer()])
  const inbox = await startInboxControl(mail)
  for (const { stop } of [mail, names, inbox]) onShutdown(stop)
  return { SMTP_URL: mail.url, DNS_SERVERS: names.address, INBOX_URL: inbox.url }
}

/**
 * Starts the seeded site that a test run shares, on temporary data, and returns its environment.
 */
export async function startTestSite(extra: Variables = {}): Promise<Variables> {
  const folder = temporaryFolder()
  const given = {
    ...cleanEnvironment(),
    ...(await startTestServices()),
    PORT: String(await freePort()),
    DATA_DIR: path.join(folder, 'data'),
    MEDIA_DIR: path.join(folder, 'media'),
    OWNER_EMAIL: 'owner@example.com',
    OWNER_PASSWORD: randomBytes(12).toString('hex'),
    // This lets each test send its own IP address in X-Forwarded-For.
    TRUSTED_PROXIES: '1',
    // This is used only after consent. A test that consents intercepts the requests to Google.
    GA_MEASUREMENT_ID: 'G-TEST',
    ...extra,
  }
  const { variables } = await launchSite(given, 'production')
  return { ...variables, NODE_ENV: undefined }
}
