import { setTimeout as sleep } from 'node:timers/promises'
import { mongo } from 'mongoose'
import type { Payload } from 'payload'
import { isOutage, OUTAGE_MESSAGE, Refusal } from '../base/errors'
import { isPlainFormPost, plainFormError } from '../cms/request-body'
import { outage, OUTAGE_HEADERS, wasLostSince } from './outage-state.mjs'

const TICK_MS = 500

/**
 * We count timer ticks instead of seconds, so that a pause of this process is not blamed on the
 * database.
 */
const TICKS_UNTIL_OUTAGE = 6

/**
 * After this many ticks we also ping on a new connection, because the usual ping may only be
 * waiting for a free one.
 */
const TICKS_UNTIL_RECHECK = 2

async function answersOnNewConnection(url: string) {
  const client = new mongo.MongoClient(url, {
    timeoutMS: (TICKS_UNTIL_OUTAGE - TICKS_UNTIL_RECHECK) * TICK_MS,
  })
  const answer = await client
    .db()
    .command({ ping: 1 })
    .catch(() => undefined)
  void client.close().catch(() => undefined)
  return Boolean(answer)
}

/** Pings the primary twice a second, which also detects a server that is frozen or unreachable. */
export async function watchDatabase({ db, logger }: Payload): Promise<never> {
  db.connection.getClient().on('connectionPoolCleared', () => (outage.backAt = Infinity))
  let silentTicks = 0
  setInterval(async () => {
    silentTicks++
    if (silentTicks === TICKS_UNTIL_RECHECK && db.url) {
      if ((await answersOnNewConnection(db.url)) && !outage.isDown) silentTicks = 0
      return
    }
    if (silentTicks !== TICKS_UNTIL_OUTAGE) return
    outage.isDown = true
    logger.error('The database does not answer')
    for (const giveUp of outage.waiting) giveUp()
  }, TICK_MS).unref()

  // In development Payload replaces its client whenever it reloads the config.
  const ping = async () =>
    db.connection.getClient().db().command({ ping: 1 }, { timeoutMS: 10_000 })
  for (;;) {
    if (await ping().catch(() => undefined)) {
      if (outage.isDown) logger.info('The database answers again')
      if (wasLostSince(Infinity)) outage.backAt = performance.now()
      outage.isDown = false
      silentTicks = 0
    }
    await sleep(TICK_MS, undefined, { ref: false })
  }
}

/**
 * Throws during an outage, because a page would otherwise wait for as long as the database is
 * frozen.
 */
export function failInOutage() {
  if (outage.isDown) throw new Error(OUTAGE_MESSAGE)
}

function unavailable(request: Request) {
  const init = { status: 503, headers: OUTAGE_HEADERS }
  return isPlainFormPost(request)
    ? plainFormError(OUTAGE_MESSAGE, init)
    : Response.json({ message: OUTAGE_MESSAGE, errors: [{ message: OUTAGE_MESSAGE }] }, init)
}

/** Settles as `work` does, or as `instead` does as soon as an outage is detected. */
function untilOutage<T>(work: Promise<T>, instead: () => Promise<T>) {
  return new Promise<T>((resolve, reject) => {
    const giveUp = () => resolve(instead())
    outage.waiting.add(giveUp)
    work.then(resolve, reject).finally(() => outage.waiting.delete(giveUp))
  })
}

/** For work that the web server does without Next. It fails with a 503 once there is an outage. */
export const unlessOutage = <T>(work: Promise<T>) =>
  untilOutage(work, () =>
    Promise.reject(new Refusal(503, OUTAGE_MESSAGE, { retryAfterSeconds: 10 })),
  )

/**
 * Responds with 503 as soon as an outage is detected, also to requests in progress. Otherwise each
 * would wait through several timeouts, and Payload would treat a failed lookup as "not signed in".
 */
export const withOutageResponse =
  <Rest extends unknown[]>(handler: (request: Request, ...rest: Rest) => Promise<Response>) =>
  async (request: Request, ...rest: Rest) => {
    if (outage.isDown) return unavailable(request)
    const began = performance.now()
    const response = await untilOutage(handler(request, ...rest), async () => unavailable(request))
    const isDenied = response.status === 401 || response.status === 403
    return isDenied && wasLostSince(began) ? unavailable(request) : response
  }

/**
 * Retries a write until an outage is over. For a write that records an external action, such as a
 * sent mail, and is safe to repeat.
 */
export async function retryThroughOutage<T>(write: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await write()
    } catch (error) {
      if (!isOutage(error)) throw error
      await sleep(100, undefined, { ref: false })
    }
  }
}

/** Waits out an outage, and then lets the writes of `retryThroughOutage` go first, on every instance. */
export async function afterAnyOutage() {
  if (!outage.isDown) return
  while (outage.isDown) await sleep(TICK_MS, undefined, { ref: false })
  await sleep(2000, undefined, { ref: false })
}
