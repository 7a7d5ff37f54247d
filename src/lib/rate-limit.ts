import type { Payload, PayloadRequest } from 'payload'
import { RateLimiterMongo, RateLimiterRes } from 'rate-limiter-flexible'
import { clientAddress } from './client-address'
import { env } from './env'
import { Refusal } from './errors'
import { keyedHash } from './keyed-hash'
import { count } from './words'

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

/** Counts one use by `who`. Gives the seconds until the next is allowed, or 0 if this one is. */
export async function secondsToWait(payload: Payload, limit: Limit, who: string): Promise<number> {
  const client = payload.db.connection.getClient()
  const limiters = limitersOf.get(client) ?? new Map<string, Promise<RateLimiterMongo>>()
  const limiter = limiters.get(limit.name) ?? createLimiter(client, limit)
  limitersOf.set(client, limiters.set(limit.name, limiter))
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
