import type { Payload, PayloadRequest } from 'payload'
import { RateLimiterMongo, RateLimiterRes } from 'rate-limiter-flexible'
import { clientAddress } from './client-address'
import { env } from './env'
import { Refusal } from './errors'
import { keyedHash } from './keyed-hash'
import { count } from './words'

export type Limit = { name: string; times: number; minutes: number }

const limiters = new Map<string, Promise<RateLimiterMongo>>()

async function createLimiter(payload: Payload, { name, times, minutes }: Limit) {
  const limiter = new RateLimiterMongo({
    storeClient: payload.db.connection,
    tableName: 'rate-limits',
    keyPrefix: name,
    points: times,
    duration: minutes * 60,
    disableIndexesCreation: true,
  })
  await limiter.createIndexes()
  return limiter
}

/** Counts one use by `who`. Gives the seconds until the next is allowed, or 0 if this one is. */
export async function secondsToWait(payload: Payload, limit: Limit, who: string): Promise<number> {
  const limiter = limiters.get(limit.name) ?? createLimiter(payload, limit)
  limiters.set(limit.name, limiter)
  try {
    await (await limiter).consume(keyedHash(payload, 'rate-limit', who))
    return 0
  } catch (outcome) {
    if (outcome instanceof RateLimiterRes)
      return Math.max(1, Math.ceil(outcome.msBeforeNext / 1000))
    limiters.delete(limit.name)
    throw outcome
  }
}

export async function enforceLimit(payload: Payload, limit: Limit, who: string) {
  const retryAfterSeconds = await secondsToWait(payload, limit, who)
  if (!retryAfterSeconds) return
  const wait = count(Math.ceil(retryAfterSeconds / 60), 'minute')
  throw new Refusal(429, `Too many attempts. Please try again in ${wait}.`, { retryAfterSeconds })
}

export const enforceLimitByAddress = (req: PayloadRequest, limit: Limit) =>
  enforceLimit(req.payload, limit, clientAddress(req.headers, env().TRUSTED_PROXIES))
