import { spawn } from 'node:child_process'
import path from 'node:path'
import { LaunchError, ReportedError } from './errors'
import { ROOT } from './paths.mjs'
import { isStopping, onShutdown } from './shutdown'

export type Variables = Record<string, string | undefined>
export type Command = [program: string, ...args: string[]]

export interface Child {
  exited: Promise<number>
  isRunning: () => boolean
}

const TETHER = path.join(ROOT, 'scripts/launcher/tether.mjs')
const GRACE_MS = 20_000

export const typeScript = (file: string, ...args: string[]): Command => [
  process.execPath,
  '--import',
  'tsx',
  path.join(ROOT, file),
  ...args,
]

export const tool = (name: string, ...args: string[]): Command => [
  process.execPath,
  path.join(ROOT, 'node_modules/.bin', name),
  ...args,
]

/** Starts a program that stops at shutdown, and that dies with this process if there is none. */
export function startChild(
  command: Command,
  variables: Variables = process.env,
  stdout: 'inherit' | 'ignore' = 'inherit',
): Child {
  if (isStopping()) throw new ReportedError()
  const tether = spawn(process.execPath, [TETHER, ...command], {
    cwd: ROOT,
    env: variables as NodeJS.ProcessEnv,
    stdio: ['ignore', stdout, 'inherit', 'ipc'],
    // Out of the terminal's group, Ctrl-C reaches the launcher alone, which stops things in order.
    detached: true,
  })

  let running = true
  const signalGroup = (signal: NodeJS.Signals) => {
    try {
      if (running && tether.pid) process.kill(-tether.pid, signal)
    } catch {
      // The group is already empty.
    }
  }
  const exited = new Promise<number>((resolve, reject) => {
    tether.on('error', reject).on('exit', (code) => {
      signalGroup('SIGKILL')
      running = false
      resolve(code ?? 1)
    })
  })

  onShutdown(async () => {
    signalGroup('SIGTERM')
    const timer = setTimeout(() => signalGroup('SIGKILL'), GRACE_MS)
    await exited.finally(() => clearTimeout(timer))
  })
  return { exited, isRunning: () => running }
}

export const succeeds = async (command: Command, variables?: Variables) =>
  (await startChild(command, variables).exited) === 0

/** Runs a program that explains its own failures and then exits with 1. */
export async function run(command: Command, variables?: Variables) {
  const code = await startChild(command, variables).exited
  if (code === 1) throw new ReportedError()
  if (code !== 0) {
    const name = command.slice(1).find((arg) => arg.startsWith(ROOT)) ?? command[0]
    throw new LaunchError(`${path.basename(name)} ended unexpectedly, with exit code ${code}.`)
  }
}
