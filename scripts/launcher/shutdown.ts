import os from 'node:os'

const cleanups: (() => unknown)[] = []
let stopping = false

export const isStopping = () => stopping

/** Cleanups run last to first: the site stops before its database, and the lock goes last. */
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

/** `isServer` says that a signal is the ordinary way for this command to end. */
export function shutDownOnSignals({ isServer }: { isServer: boolean }) {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => void shutDown(isServer ? 0 : 128 + os.constants.signals[signal]))
  }

  // npm's is the process id that a user knows, and npm cannot pass on a kill -9.
  if (process.env.npm_lifecycle_event) {
    const npm = process.ppid
    setInterval(() => {
      if (process.ppid !== npm && !stopping) process.exit(1)
    }, 200).unref()
  }
}
