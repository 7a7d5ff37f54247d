import http from 'node:http'
import type { State, Webhook } from './state'

export type WebhookBehaviour = 'deliver' | 'drop' | 'hold'

export type Release = {
  /** How many times each webhook is sent. */
  times?: number
  reversed?: boolean
  atOnce?: boolean
}

type Options = {
  url: string | undefined
  state: State
  sign: (webhook: Webhook) => Record<string, string>
  save: () => void
}

const MAX_TRIES = 25

const pauseAfter = (tries: number) => Math.min(250 * 2 ** tries, 60_000)

export type Webhooks = ReturnType<typeof startWebhooks>

/**
 * Sends each event, and retries until the site acknowledges it. Without a URL, events are dropped.
 */
export function startWebhooks({ url, state, sign, save }: Options) {
  let stopped = false
  const timers = new Map<Webhook, NodeJS.Timeout>()
  const inFlight = new Set<Promise<number>>()
  let behaviour: WebhookBehaviour = 'deliver'

  // This uses `http` because `fetch` blocks some ports.
  const post = (target: string, webhook: Webhook) =>
    new Promise<number>((resolve) => {
      const headers = { 'Content-Type': 'application/json', ...sign(webhook) }
      http
        .request(target, { method: 'POST', headers, agent: false, timeout: 30_000 })
        .on('response', (response) => resolve(response.resume().statusCode ?? 0))
        .on('timeout', function (this: http.ClientRequest) {
          this.destroy()
        })
        .on('error', () => resolve(0))
        .end(webhook.body)
    })

  function schedule(webhook: Webhook, delayMs: number) {
    clearTimeout(timers.get(webhook))
    const due = () => {
      timers.delete(webhook)
      if (behaviour === 'deliver' && state.outbox.includes(webhook)) void send(webhook)
    }
    timers.set(webhook, setTimeout(due, delayMs).unref())
  }

  async function send(webhook: Webhook) {
    if (!url || stopped) return 0
    clearTimeout(timers.get(webhook))
    timers.delete(webhook)
    const delivery = post(url, webhook)
    inFlight.add(delivery)
    const status = await delivery
    inFlight.delete(delivery)
    if (stopped) return status

    if ((status >= 200 && status < 300) || ++webhook.tries >= MAX_TRIES) {
      state.outbox = state.outbox.filter((other) => other !== webhook)
    } else {
      schedule(webhook, pauseAfter(webhook.tries))
    }
    save()
    return status
  }

  const scheduleAll = () => state.outbox.forEach((webhook) => schedule(webhook, 0))
  scheduleAll()

  return {
    add(event: { id: string }) {
      if (!url || behaviour === 'drop') return
      const webhook = { id: event.id, body: JSON.stringify(event), tries: 0 }
      state.outbox.push(webhook)
      schedule(webhook, 0)
    },

    behave(next: WebhookBehaviour) {
      behaviour = next
      if (next === 'drop') state.outbox = []
      if (next === 'deliver') scheduleAll()
    },

    /**
     * Sends the webhooks that are held or waiting for a retry, and returns their statuses. 0 means
     * no response.
     */
    async release({ times = 1, reversed, atOnce }: Release) {
      while (inFlight.size > 0) await Promise.all(inFlight)
      const waiting = reversed ? state.outbox.toReversed() : state.outbox
      const copies = Array.from({ length: times }, () => waiting).flat()
      if (atOnce) return Promise.all(copies.map(send))
      waiting.forEach((webhook) => clearTimeout(timers.get(webhook)))
      const statuses: number[] = []
      for (const webhook of copies) statuses.push(await send(webhook))
      return statuses
    },

    stop() {
      stopped = true
      timers.forEach((timer) => clearTimeout(timer))
    },
  }
}
