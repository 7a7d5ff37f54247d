import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible'
import { isPublicPage } from '@/features/platform/page-registry/private-paths'
import { Refusal } from '@/lib/base/errors'

// Counted in memory, unlike the limits on forms, because a count in MongoDB costs as much as most
// reads.
const perMinute = (points: number) => new RateLimiterMemory({ points, duration: 60 })

const seats = perMinute(1200)
const calls = perMinute(300)
const pages = perMinute(300)

/** Limits the number of records that Payload's REST routes return, related records included. */
export const records = perMinute(10_000)

/** The rate limiter for a request. Cached pages and static files have none. */
export function rateLimiterFor(path: string, isRead: boolean) {
  if (path === '/api/availability') return seats
  // A load balancer that was refused would take the site out of service.
  if (path === '/api/health') return undefined
  // Payload's access route is a read, although it is sent as a POST.
  if (/^\/api\/.*\/access(\/|$)/i.test(path)) return calls
  // The public forms have limits of their own.
  if (/^\/(api|paypal)\//i.test(path)) return isRead ? calls : undefined
  return !isPublicPage(path) || path === '/sitemap.xml' ? pages : undefined
}

/** Counts a request by `who`, and returns a refusal if it exceeds the limit. */
export async function checkRateLimit(rate: RateLimiterMemory, who: string, points = 1) {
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
