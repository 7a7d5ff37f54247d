import { setTimeout as sleep } from 'node:timers/promises'
import { LaunchError } from '../launcher/errors'

/** Asks until the answer is something, and gives it. An error counts as "not yet". */
export async function until<T>(what: string, ask: () => Promise<T>, seconds = 120) {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(200)) {
    const answer = await ask().catch(() => undefined)
    if (answer) return answer
  }
  throw new LaunchError(`Waited ${seconds} s in vain for ${what}.`)
}
