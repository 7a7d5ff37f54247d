import { setTimeout as sleep } from 'node:timers/promises'
import { type Command, type Output, spawnChild } from './children'
import { isStopping, onShutdown } from './shutdown'

const RESTARTS_A_MINUTE = 3

/** Restarts a program whenever it exits. `gaveUp` resolves once it has exited too often. */
export function keepRunning(name: string, command: Command, output: Output = 'ignore') {
  const first = spawnChild(command, process.env, output)
  let current = first
  // This is registered once, not at each restart, so that the program still stops after whatever
  // depends on it.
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
