import type { Payload, PayloadRequest } from 'payload'
import { RateLimiterMongo } from 'rate-limiter-flexible'
import { clientAddress } from '../base/client-address'
import { Refusal } from '../base/errors'
import { keyedHash } from '../base/keyed-hash'
import { count } from '../base/words'
import { env } from '../env'

export type Limit = { name: string; times: number; minutes: number }

type Client = ReturnType<Payload['db']['connection']['getClient']>

// In development Payload replaces its client whenever it reloads the config.
const limitersOf = new WeakMap<Client, Map<string, Promise<RateLimiterMongo>>>()

async function createLimiter(client: Client, { name, times, minutes }: Limit) {
  const limiter = new RateLimiterMongo({
    // A count that a crash loses does no harm, so no request waits for it to reach the disk.
    storeClient: client.db(undefined, { writeConcern: { w: 1 } }),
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

/** Counts one use by `who`. `retryAfterSeconds` is 0 if this one is allowed. */
export async function countUse(payload: Payload, limit: Limit, who: string) {
  const { consumedPoints: uses, msBeforeNext } = await withLimiter(payload, limit, (limiter) =>
    limiter.penalty(keyOf(payload, who)),
  )
  const wait = Math.max(1, Math.ceil(msBeforeNext / 1000))
  return { uses, retryAfterSeconds: uses > limit.times ? wait : 0 }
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

export const enforceLimitByAddress = (req: Caller, limit: Limit) =>
  enforceLimit(req.payload, limit, addressOf(req))
