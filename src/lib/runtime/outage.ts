import { setTimeout as sleep } from 'node:timers/promises'
import { mongo } from 'mongoose'
import type { Payload } from 'payload'
import { isOutage, OUTAGE_MESSAGE } from '../base/errors'
import { isPlainFormPost, plainFormError } from '../cms/request-body'
import { outage, OUTAGE_HEADERS } from './outage-state.mjs'

const BEAT_MS = 500

/** Beats are counted, not seconds, so that a pause of this process is not blamed on the database. */
const SILENT_BEATS = 6

/** After this many, the usual ping may only be waiting for a free connection. */
const DOUBTFUL_BEATS = 2

async function answersOnNewConnection(url: string) {
  const client = new mongo.MongoClient(url, {
    timeoutMS: (SILENT_BEATS - DOUBTFUL_BEATS) * BEAT_MS,
  })
  const answer = await client
    .db()
    .command({ ping: 1 })
    .catch(() => undefined)
  void client.close().catch(() => undefined)
  return Boolean(answer)
}

/** Asks the primary twice a second. That also notices a server that has frozen or been cut off. */
export async function watchDatabase({ db, logger }: Payload): Promise<never> {
  let silence = 0
  setInterval(async () => {
    silence++
    if (silence === DOUBTFUL_BEATS && db.url) {
      if ((await answersOnNewConnection(db.url)) && !outage.isDown) silence = 0
      return
    }
    if (silence !== SILENT_BEATS) return
    outage.isDown = true
    logger.error('The database does not answer')
    for (const giveUp of outage.waiting) giveUp()
  }, BEAT_MS).unref()

  // In development Payload replaces its client whenever it reloads the config.
  const ping = async () =>
    db.connection.getClient().db().command({ ping: 1 }, { timeoutMS: 10_000 })
  for (;;) {
    if (await ping().catch(() => undefined)) {
      if (outage.isDown) logger.info('The database answers again')
      outage.isDown = false
      silence = 0
    }
    await sleep(BEAT_MS, undefined, { ref: false })
  }
}

/** For a page, which could otherwise wait for as long as a frozen server stays silent. */
export function failInOutage() {
  if (outage.isDown) throw new Error(OUTAGE_MESSAGE)
}

function unavailable(request: Request) {
  const init = { status: 503, headers: OUTAGE_HEADERS }
  return isPlainFormPost(request)
    ? plainFormError(OUTAGE_MESSAGE, init)
    : Response.json({ message: OUTAGE_MESSAGE, errors: [{ message: OUTAGE_MESSAGE }] }, init)
}

/**
 * Answers 503 as soon as an outage is known, also to requests under way. Left alone, each would sit
 * out one timeout after another, and Payload would take a failed look-up for "not signed in".
 */
export const answeringOutages =
  <Rest extends unknown[]>(handler: (request: Request, ...rest: Rest) => Promise<Response>) =>
  async (request: Request, ...rest: Rest) => {
    if (outage.isDown) return unavailable(request)
    return new Promise<Response>((resolve, reject) => {
      const giveUp = () => resolve(unavailable(request))
      outage.waiting.add(giveUp)
      handler(request, ...rest)
        .then(resolve, reject)
        .finally(() => outage.waiting.delete(giveUp))
    })
  }

/** For a write that records something done in the outside world, and that can safely be repeated. */
export async function outlastOutage<T>(write: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await write()
    } catch (error) {
      if (!isOutage(error)) throw error
      await sleep(100, undefined, { ref: false })
    }
  }
}

/** Waits out an outage, and then lets the writes of `outlastOutage` go first, on every instance. */
export async function afterAnyOutage() {
  if (!outage.isDown) return
  while (outage.isDown) await sleep(BEAT_MS, undefined, { ref: false })
  await sleep(2000, undefined, { ref: false })
}
