import type { PayloadRequest, Plugin } from 'payload'
import { Refusal } from '@/lib/base/errors'
import { isTooDeep, TOO_DEEP } from '@/lib/cms/query-problem'
import { addressOf } from '@/lib/cms/rate-limit'
import { boundedQuery, type Query } from './query-limits'
import { checkRateLimit, records } from './rates'

/** Anonymous requests whose main read has begun. Any later read populates its relationships. */
const readStarted = new WeakSet<PayloadRequest>()

async function count(req: PayloadRequest, number: number) {
  const refusal = await checkRateLimit(records, addressOf(req), number)
  if (!refusal) return
  req.responseHeaders ??= new Headers()
  req.responseHeaders.set('Retry-After', String(refusal.details.retryAfterSeconds))
  throw refusal
}

const relatedCount = ({ where }: Query) =>
  (where as { id?: { in?: unknown[] } })?.id?.in?.length ?? 1

type Operation = { req: PayloadRequest; args?: Query; operation: string; overrideAccess?: boolean }

async function bound(slug: string, { req, args = {}, operation, overrideAccess }: Operation) {
  if (overrideAccess) return args
  if (isTooDeep(args.where)) throw new Refusal(400, TOO_DEEP)
  if (req.user || !['read', 'count'].includes(operation)) return args
  if (readStarted.has(req)) {
    await count(req, relatedCount(args))
    return args
  }
  if (slug !== (req.routeParams?.collection ?? req.routeParams?.global)) return args
  readStarted.add(req)
  const query = boundedQuery(args)
  await count(req, 'limit' in args ? query.limit : 1)
  return query
}

/**
 * Limits anonymous queries. Payload's REST routes would run any query for anyone with read access.
 */
export const boundQueries: Plugin = (config) => ({
  ...config,
  collections: config.collections?.map(({ hooks, ...collection }) => ({
    ...collection,
    hooks: {
      ...hooks,
      beforeOperation: [
        (given) => bound(collection.slug, given as Operation) as Promise<never>,
        ...(hooks?.beforeOperation ?? []),
      ],
    },
  })),
  globals: config.globals?.map(({ hooks, ...global }) => ({
    ...global,
    hooks: {
      ...hooks,
      beforeOperation: [(given) => bound(global.slug, given), ...(hooks?.beforeOperation ?? [])],
    },
  })),
})
