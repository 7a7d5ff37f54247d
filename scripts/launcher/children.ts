import { spawn } from 'node:child_process'
import path from 'node:path'
import { LaunchError, ReportedError } from './errors'
import { ROOT } from './paths.mjs'
import { isStopping, onShutdown } from './shutdown'

export type Variables = Record<string, string | undefined>
export type Command = [program: string, ...args: string[]]

export interface Child {
  /** The process under which the program runs. */
  pid: number
  exited: Promise<number>
  isRunning: () => boolean
  /** Sends the signal, then SIGKILL if the program has not exited within the grace period. */
  stop: (signal?: NodeJS.Signals) => Promise<unknown>
}

const TETHER = path.join(ROOT, 'scripts/launcher/tether.mjs')
const GRACE_MS = 20_000
const LAST_OUTPUT_MS = 2000

/**
 * Without this, Lexical chooses its build with top-level await. On Node 20, about one import of the
 * config in four then never resolves, and Payload's own commands exit with 0 and write nothing.
 */
export const FOR_LEXICAL = '--conditions=production'

export const typeScript = (file: string, ...args: string[]): Command => [
  process.execPath,
  FOR_LEXICAL,
  path.join(ROOT, 'scripts/launcher/run-typescript.mjs'),
  path.join(ROOT, file),
  ...args,
]

export const tool = (name: string, ...args: string[]): Command => [
  process.execPath,
  path.join(ROOT, 'node_modules/.bin', name),
  ...args,
]

/** Where a program's stdout goes. A file descriptor or a function also receives its stderr. */
export type Output = 'inherit' | 'ignore' | number | ((text: string) => void)

/** Starts a program that is killed when this process ends. */
export function spawnChild(
  command: Command,
  variables: Variables = process.env,
  output: Output = 'inherit',
): Child {
  if (isStopping()) throw new ReportedError()
  const stream = typeof output === 'function' ? 'pipe' : output
  const tether = spawn(process.execPath, [TETHER, ...command], {
    cwd: ROOT,
    env: variables as NodeJS.ProcessEnv,
    stdio: ['ignore', stream, stream === 'ignore' ? 'inherit' : stream, 'ipc'],
    // The child gets its own process group. Ctrl-C then reaches only the launcher, which stops its
    // children in order.
    detached: true,
  })

  if (typeof output === 'function')
    for (const pipe of [tether.stdout, tether.stderr]) pipe?.setEncoding('utf8').on('data', output)

  let running = true
  const signalGroup = (signal: NodeJS.Signals) => {
    try {
      if (running && tether.pid) process.kill(-tether.pid, signal)
    } catch {
      // The group is already empty.
    }
  }
  const exited = new Promise<number>((resolve, reject) => {
    tether.on('exit', () => {
      signalGroup('SIGKILL')
      running = false
      // A process that has left the group could keep the pipes open forever.
      const closePipes = () => [tether.stdout, tether.stderr].forEach((pipe) => pipe?.destroy())
      setTimeout(closePipes, LAST_OUTPUT_MS).unref()
    })
    // Unlike 'exit', 'close' fires after all output has been read.
    tether.on('error', reject).on('close', (code) => resolve(code ?? 1))
  })

  async function stop(signal: NodeJS.Signals = 'SIGTERM') {
    signalGroup(signal)
    const timer = setTimeout(() => signalGroup('SIGKILL'), GRACE_MS)
    await exited.finally(() => clearTimeout(timer))
  }
  return { pid: tether.pid ?? NaN, exited, isRunning: () => running, stop }
}

/** Starts a program, and also stops it gracefully at shutdown. */
export function startChild(...args: Parameters<typeof spawnChild>): Child {
  const child = spawnChild(...args)
  onShutdown(child.stop)
  return child
}

export const succeeds = async (command: Command, variables?: Variables) =>
  (await startChild(command, variables).exited) === 0

/** Runs a program to its end. Exit code 1 means that it has already printed its own error. */
export async function run(command: Command, variables?: Variables) {
  const code = await startChild(command, variables).exited
  if (code === 1) throw new ReportedError()
  if (code !== 0) {
    const name = command.slice(1).find((arg) => arg.startsWith(ROOT)) ?? command[0]
    throw new LaunchError(`${path.basename(name)} ended unexpectedly, with exit code ${code}.`)
  }
}
