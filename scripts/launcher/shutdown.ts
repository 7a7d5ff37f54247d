import os from 'node:os'

const cleanups: (() => unknown)[] = []
let stopping = false

export const isStopping = () => stopping

/**
 * Cleanups run in reverse order: the site stops before its database, and the lock is released last.
 */
export function onShutdown(cleanup: () => unknown) {
  cleanups.push(cleanup)
}

export async function shutDown(exitCode: number) {
  if (stopping) return
  stopping = true
  while (cleanups.length > 0) {
    try {
      await cleanups.pop()?.()
    } catch (error) {
      console.error(error)
    }
  }
  process.exit(exitCode)
}

/** For a server, a signal is the normal way to stop, so it exits with 0. */
export function shutDownOnSignals({ isServer }: { isServer: boolean }) {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => void shutDown(isServer ? 0 : 128 + os.constants.signals[signal]))
  }

  // Users kill npm's process, and npm cannot forward a kill -9. So this process exits when its
  // parent npm is gone.
  if (process.env.npm_lifecycle_event) {
    const npm = process.ppid
    setInterval(() => {
      if (process.ppid !== npm && !stopping) process.exit(1)
    }, 200).unref()
  }
}
