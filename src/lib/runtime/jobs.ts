import { setTimeout as sleep } from 'node:timers/promises'
import type { Payload } from 'payload'
import { processWide } from '../base/process-wide.mjs'
import { afterAnyOutage } from './outage'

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

const OVERDUE_SECONDS = 120

type Heartbeat = { everySeconds: number; succeededAt: number }

const heartbeats = processWide('jobs', new Map<string, Heartbeat>())

/** How many jobs this process runs, and which of them have not completed a run for too long. */
export const jobHealth = () => ({
  running: heartbeats.size,
  stalled: [...heartbeats]
    .filter(
      ([, { everySeconds, succeededAt }]) =>
        performance.now() - succeededAt > (everySeconds + OVERDUE_SECONDS) * 1000,
    )
    .map(([name]) => name),
})

export async function repeat(payload: Payload, { name, everySeconds, run }: Job): Promise<never> {
  const recordHeartbeat = () =>
    heartbeats.set(name, { everySeconds, succeededAt: performance.now() })
  for (recordHeartbeat(); ;) {
    let pause = everySeconds
    await afterAnyOutage()
    try {
      await run(payload)
      recordHeartbeat()
    } catch (err) {
      payload.logger.error({ err, job: name }, 'A job failed and will run again')
      pause = Math.max(pause, PAUSE_AFTER_FAILURE_SECONDS)
    }
    await sleep(pause * 1000, undefined, { ref: false })
  }
}
