import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { Variables } from './children'
import { cleanEnvironment } from './environment'
import { freePort } from './ports'
import { onShutdown } from './shutdown'
import { launchSite } from './site'

/**
 * Start here any server that the site needs under test, with `startChild` or `onShutdown`, and
 * return its settings. They reach the site, Vitest and Playwright alike.
 */
async function startTestServices(): Promise<Variables> {
  // Loaded late: they need development packages, which a server that only runs the site lacks.
  const { startMailServer } = await import('../simulators/mail-server')
  const { startNameServer } = await import('../simulators/name-server')
  const { startInboxControl } = await import('../simulators/inbox-control')
  const [mail, names] = await Promise.all([startMailServer(), startNameServer()])
  const inbox = await startInboxControl(mail)
  for (const { stop } of [mail, names, inbox]) onShutdown(stop)
  return { SMTP_URL: mail.url, DNS_SERVERS: names.address, INBOX_URL: inbox.url }
}

/** Starts the one seeded site of a test run, on temporary data, and gives its variables. */
export async function startTestSite(extra: Variables = {}): Promise<Variables> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'concrete-trails-test-'))
  onShutdown(() => fs.rmSync(folder, { recursive: true, force: true }))

  const given = {
    ...cleanEnvironment(),
    ...(await startTestServices()),
    PORT: String(await freePort()),
    DATA_DIR: path.join(folder, 'data'),
    MEDIA_DIR: path.join(folder, 'media'),
    OWNER_EMAIL: 'owner@example.com',
    OWNER_PASSWORD: randomBytes(12).toString('hex'),
    // Lets each test pose as its own visitor through X-Forwarded-For.
    TRUSTED_PROXIES: '1',
    // Used only after consent, and a test that consents answers in Google's place.
    GA_MEASUREMENT_ID: 'G-TEST',
    ...extra,
  }
  const { variables } = await launchSite(given, 'production')
  return { ...variables, NODE_ENV: undefined }
}
