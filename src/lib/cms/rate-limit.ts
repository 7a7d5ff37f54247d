import type { Payload, PayloadRequest } from 'payload'
import { RateLimiterMongo } from 'rate-limiter-flexible'
import { clientAddress } from '../base/client-address'
import { MINUTE_MS } from '../base/clock'
import { Refusal } from '../base/errors'
import { inBatches } from '../base/in-batches'
import { keyedHash } from '../base/keyed-hash'
import { withLock } from '../base/lock'
import { count } from '../base/words'
import { env } from '../env'

export type Limit = { name: string; times: number; minutes: number }

type Client = ReturnType<Payload['db']['connection']['getClient']>

// In development Payload replaces its client whenever it reloads the config.
const limitersOf = new WeakMap<Client, Map<string, Promise<RateLimiterMongo>>>()

// A count that a crash loses does no harm, so no request waits for it to reach the disk.
const databaseOf = (client: Client) => client.db(undefined, { writeConcern: { w: 1 } })

async function createLimiter(client: Client, { name, times, minutes }: Limit) {
  const limiter = new RateLimiterMongo({
    storeClient: databaseOf(client),
    tableName: 'rate-limits',
    keyPrefix: name,
    points: times,
    duration: minutes * 60,
    disableIndexesCreation: true,
  })
  await limiter.createIndexes()
  return limiter
}

async function withLimiter<T>(
  payload: Payload,
  limit: Limit,
  work: (limiter: RateLimiterMongo) => Promise<T>,
) {
  const client = payload.db.connection.getClient()
  const limiters = limitersOf.get(client) ?? new Map<string, Promise<RateLimiterMongo>>()
  const limiter = limiters.get(limit.name) ?? createLimiter(client, limit)
  limitersOf.set(client, limiters.set(limit.name, limiter))
  try {
    return await work(await limiter)
  } catch (error) {
    limiters.delete(limit.name)
    throw error
  }
}

const keyOf = (payload: Payload, who: string) => keyedHash(payload, 'rate-limit', who)

const secondsOver = (limit: Limit, uses: number, msLeft: number) =>
  uses > limit.times ? Math.max(1, Math.ceil(msLeft / 1000)) : 0

/** Counts one use by `who`. `retryAfterSeconds` is 0 if this one is allowed. */
export async function countUse(payload: Payload, limit: Limit, who: string) {
  const { consumedPoints: uses, msBeforeNext } = await withLimiter(payload, limit, (limiter) =>
    limiter.penalty(keyOf(payload, who)),
  )
  return { uses, retryAfterSeconds: secondsOver(limit, uses, msBeforeNext) }
}

export const uncountUse = (payload: Payload, limit: Limit, who: string) =>
  withLimiter(payload, limit, (limiter) => limiter.reward(keyOf(payload, who)))

/** Counts one use by `who`. Returns the seconds until the next is allowed, or 0 if this one is. */
export const secondsToWait = async (payload: Payload, limit: Limit, who: string) =>
  (await countUse(payload, limit, who)).retryAfterSeconds

export function tooManyAttempts(retryAfterSeconds: number) {
  const minutes = Math.ceil(retryAfterSeconds / 60)
  const wait = minutes > 90 ? count(Math.ceil(minutes / 60), 'hour') : count(minutes, 'minute')
  return new Refusal(429, `Too many attempts. Please try again in ${wait}.`, { retryAfterSeconds })
}

export async function enforceLimit(payload: Payload, limit: Limit, who: string) {
  const retryAfterSeconds = await secondsToWait(payload, limit, who)
  if (retryAfterSeconds) throw tooManyAttempts(retryAfterSeconds)
}

type Caller = Pick<PayloadRequest, 'payload' | 'headers'>

export const addressOf = (req: Caller) => clientAddress(req.headers, env().TRUSTED_PROXIES)

export const enforceLimitByAddress = (req: PayloadRequest, limit: Limit) =>
  enforceLimit(req.payload, limit, addressOf(req))

/** As the library stores it, so that its indexes keep the keys unique and delete old counts. */
type Counter = { key: string; points: number; expire: Date }

/** Counts one use for each key, with two calls to the database however many there are. */
async function countEach(payload: Payload, limit: Limit, keys: string[]) {
  const counters = databaseOf(payload.db.connection.getClient()).collection<Counter>('rate-limits')
  const at = Date.now()
  const isRunning = { $gt: ['$expire', new Date(at)] }
  const $set = {
    points: { $cond: [isRunning, { $add: ['$points', 1] }, 1] },
    expire: { $cond: [isRunning, '$expire', new Date(at + limit.minutes * MINUTE_MS)] },
  }
  await counters.bulkWrite(
    keys.map((key) => ({ updateOne: { filter: { key }, update: [{ $set }], upsert: true } })),
    { ordered: false },
  )
  const counted = await counters.find({ key: { $in: keys } }).toArray()
  return keys.map((key) => {
    const counter = counted.find((each) => each.key === key)
    return counter ? secondsOver(limit, counter.points, counter.expire.getTime() - at) : 0
  })
}

/** `enforceLimitByAddress` for a call that every visitor makes: it counts many uses at a time. */
export function busyLimitByAddress(limit: Limit) {
  const countTogether = inBatches((payload, whos: string[]) =>
    withLimiter(payload, limit, (limiter) => {
      const keys = whos.map((who) => limiter.getKey(keyOf(payload, who)))
      return countEach(payload, limit, keys)
    }),
  )
  return async (req: Caller) => {
    const who = addressOf(req)
    // One use of an address at a time, so that the count that is read back is its own.
    const seconds = await withLock(`${limit.name} ${who}`, () => countTogether(req.payload, who))
    if (seconds) throw tooManyAttempts(seconds)
  }
}
