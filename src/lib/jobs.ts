import { setTimeout as sleep } from 'node:timers/promises'
import type { Payload } from 'payload'

/**
 * Work that runs by itself. A job keeps its state in the records that it works on and claims each
 * before acting, so a crash loses nothing and several instances can run it at once.
 */
export type Job = {
  name: string
  everySeconds: number
  run: (payload: Payload) => Promise<unknown>
}

const PAUSE_AFTER_FAILURE_SECONDS = 5

export async function repeat(payload: Payload, { name, everySeconds, run }: Job): Promise<never> {
  for (;;) {
    let pause = everySeconds
    try {
      await run(payload)
    } catch (err) {
      payload.logger.error({ err, job: name }, 'A job failed and will run again')
      pause = Math.max(pause, PAUSE_AFTER_FAILURE_SECONDS)
    }
    await sleep(pause * 1000, undefined, { ref: false })
  }
}
