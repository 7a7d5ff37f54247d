import { setTimeout as sleep } from 'node:timers/promises'
import { LaunchError } from '../launcher/errors'

export class TimedOut extends LaunchError {}

/** Polls `ask` until it returns a truthy value, and returns that. An error counts as "not yet". */
export async function until<T>(what: string, ask: () => Promise<T>, seconds = 120, everyMs = 200) {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(everyMs)) {
    const answer = await ask().catch(() => undefined)
    if (answer) return answer
  }
  throw new TimedOut(`Timed out after ${seconds} s waiting for ${what}.`)
}
