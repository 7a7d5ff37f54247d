import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible'
import { isPublicPage } from '@/features/platform/page-registry/private-paths'
import { Refusal } from '@/lib/base/errors'

// In memory, unlike the limits on forms: counting in MongoDB would cost as much as most reads.
const aMinute = (points: number) => new RateLimiterMemory({ points, duration: 60 })

const seats = aMinute(1200)
const calls = aMinute(300)
const pages = aMinute(300)

/** The records that Payload's own routes give out, linked ones included. */
export const records = aMinute(10_000)

/** The rate of a request that is worked out anew each time. Cached pages and files have none. */
export function rateFor(path: string, isRead: boolean) {
  if (path === '/api/availability') return seats
  // A load balancer that was refused would take the site out of service.
  if (path === '/api/health') return undefined
  // Payload answers what the caller may do with a record to a POST.
  if (/^\/api\/.*\/access(\/|$)/i.test(path)) return calls
  // The public forms have limits of their own.
  if (/^\/(api|paypal)\//i.test(path)) return isRead ? calls : undefined
  return !isPublicPage(path) || path === '/sitemap.xml' ? pages : undefined
}

/** Counts a use by `who`, and gives the refusal if it is one too many. */
export async function overRate(rate: RateLimiterMemory, who: string, points = 1) {
  try {
    await rate.consume(who, points)
    return undefined
  } catch (outcome) {
    if (!(outcome instanceof RateLimiterRes)) throw outcome
    const retryAfterSeconds = Math.max(1, Math.ceil(outcome.msBeforeNext / 1000))
    return new Refusal(429, 'Too many requests. Please try again in a minute.', {
      retryAfterSeconds,
    })
  }
}
