import { execFileSync, spawn } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { Variables } from '../../scripts/launcher/children'
import { cleanEnvironment } from '../../scripts/launcher/environment'
import { withClient } from '../../scripts/launcher/mongo-client'
import { ROOT } from '../../scripts/launcher/paths.mjs'
import { freePort } from '../../scripts/launcher/ports'
import { site } from './site'

type Ending = Promise<{ code: number | null; output: string }>

export interface NpmRun {
  pid: number
  ended: Ending
  ready: () => Promise<string>
  signalGroup: (signal: NodeJS.Signals) => Ending
}

const runs: NpmRun[] = []
const folders: string[] = []

/** Runs an npm script as a shell would: in a process group of its own. */
export function npmRun(script: string, settings: Variables, ...args: string[]): NpmRun {
  const npm = spawn('npm', ['run', '--silent', script, '--', ...args], {
    cwd: ROOT,
    env: { ...cleanEnvironment(), ...settings } as NodeJS.ProcessEnv,
    detached: true,
  })
  const { pid } = npm
  if (!pid) throw new Error('npm could not be started')

  let output = ''
  for (const stream of [npm.stdout, npm.stderr]) stream.on('data', (text) => (output += text))
  const ended: Ending = new Promise((resolve) =>
    npm.on('exit', (code) => setImmediate(() => resolve({ code, output }))),
  )
  const ready = () =>
    new Promise<string>((resolve, reject) => {
      const check = () => output.includes('Press Ctrl-C') && resolve(output)
      check()
      npm.stdout.on('data', check)
      void ended.then(() => reject(new Error(`The site did not start:\n${output}`)))
    })
  const signalGroup = (signal: NodeJS.Signals) => {
    if (npm.exitCode === null && npm.signalCode === null) process.kill(-pid, signal)
    return ended
  }

  const run = { pid, ended, ready, signalGroup }
  runs.push(run)
  return run
}

const livingProcesses = () =>
  execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state?.startsWith('Z'))
    .map(([pid, parent, , program = '']) => ({ pid: Number(pid), parent: Number(parent), program }))

/** Returns a process and all its descendants. */
export function family(pid: number) {
  const all = livingProcesses()
  const members = all.filter((one) => one.pid === pid)
  for (const member of members) members.push(...all.filter((one) => one.parent === member.pid))
  return members
}

export const stillRunning = (members: { pid: number }[]) =>
  livingProcesses().filter((one) => members.some((member) => member.pid === one.pid))

export async function emptyCopy() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'concrete-trails-copy-'))
  folders.push(folder)
  return {
    PORT: String(await freePort()),
    DATA_DIR: path.join(folder, 'data'),
    MEDIA_DIR: path.join(folder, 'media'),
    DNS_SERVERS: site.nameServer,
  }
}

/**
 * Copies the shared site's data, which saves a minute of seeding, and returns the settings for the
 * copy.
 */
export async function seededCopy() {
  const settings = await emptyCopy()
  await withClient(site.databaseUrl, {}, async (client) => {
    const admin = client.db('admin')
    const { parsed } = await admin.command({ getCmdLineOpts: 1 })
    await admin.command({ fsync: 1, lock: true })
    try {
      fs.cpSync(parsed.storage.dbPath, path.join(settings.DATA_DIR, 'mongodb'), {
        recursive: true,
        filter: (file) => !/WiredTiger(Prep|Tmp)log/.test(file),
      })
    } finally {
      await admin.command({ fsyncUnlock: 1 })
    }
  })
  fs.cpSync(site.mediaDir, settings.MEDIA_DIR, { recursive: true })
  // Readable by all, as a careless copy is.
  fs.writeFileSync(path.join(settings.DATA_DIR, 'secret'), process.env.PAYLOAD_SECRET, {
    mode: 0o644,
  })
  return settings
}

export async function removeCopies() {
  await Promise.all(runs.splice(0).map((run) => run.signalGroup('SIGINT')))
  for (const folder of folders.splice(0)) fs.rmSync(folder, { recursive: true, force: true })
}
