import { setTimeout as sleep } from 'node:timers/promises'
import { type Command, type Output, spawnChild } from './children'
import { isStopping, onShutdown } from './shutdown'

const RESTARTS_A_MINUTE = 3

/** Starts a program again whenever it ends. `gaveUp` settles once that has happened too often. */
export function keepRunning(name: string, command: Command, output: Output = 'ignore') {
  const first = spawnChild(command, process.env, output)
  let current = first
  // Registered once, so that a later run is still stopped after whatever depends on it.
  onShutdown(() => current.stop())

  async function restartAtEachEnd() {
    for (let ends: number[] = []; ;) {
      const code = await current.exited
      ends = [...ends.filter((at) => performance.now() - at < 60_000), performance.now()]
      if (ends.length > RESTARTS_A_MINUTE) return
      await sleep(500)
      if (isStopping()) return
      console.log(`${name} stopped with exit code ${code}. Starting it again...`)
      current = spawnChild(command, process.env, output)
    }
  }
  return { first, gaveUp: restartAtEachEnd() }
}
