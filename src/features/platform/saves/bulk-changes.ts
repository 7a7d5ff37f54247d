import {
  combineQueries,
  executeAccess,
  headersWithCors,
  parseParams,
  type Endpoint,
  type PayloadRequest,
  type SanitizedCollectionConfig as Collection,
  type Where,
} from 'payload'
import { hasDraftsEnabled } from 'payload/shared'
import { answerFor, isOutage } from '@/lib/base/errors'
import { inTransaction, isWriteConflict } from '@/lib/db/transaction'
import { readBodyAhead } from './read-body'
import { namingRecord } from './refused-deletion'

type Operation = 'update' | 'delete'

/** The keys of Payload's own messages. */
const MESSAGES = {
  update: { done: 'general:updatedCountSuccessfully', failed: 'error:unableToUpdateCount' },
  delete: { done: 'general:deletedCountSuccessfully', failed: 'error:unableToDeleteCount' },
} as const

async function changeEach(
  req: PayloadRequest,
  config: Collection,
  operation: Operation,
  asked: Where,
) {
  const { payload, data = {} } = req
  const {
    depth,
    draft: isDraft,
    limit = 0,
    overrideLock = false,
    populate,
    select,
    sort,
  } = parseParams(req.query)
  const draft = operation === 'update' && isDraft
  const where = combineQueries(asked, await executeAccess({ req, data }, config.access[operation]))
  const collection = config.slug
  const idsOnly = { collection, draft, req, depth: 0, pagination: false, select: {} }
  const chosen = await payload.find({
    ...idsOnly,
    ...(operation === 'update' && { limit, sort }),
    where,
    overrideAccess: false,
  })
  // A collection's hook may have overridden `req.t`, and the next Payload call resets it.
  const { t } = req

  async function change(id: string) {
    // Someone may have changed or deleted it since the list was read.
    const matching = await payload.find({
      ...idsOnly,
      where: { and: [where, { id: { equals: id } }] },
    })
    if (!matching.docs.length) return undefined
    const args = {
      collection,
      id,
      req,
      depth,
      overrideLock,
      populate,
      select,
      overrideAccess: false,
    }
    return operation === 'delete'
      ? payload.delete(args)
      : payload.update({ ...args, draft, data: structuredClone(data) })
  }

  const docs = []
  const errors = []
  for (const { id } of chosen.docs) {
    try {
      const doc = await inTransaction(req, () => change(id), isWriteConflict)
      if (doc) docs.push(doc)
    } catch (err) {
      if (isOutage(err)) throw err
      const named = operation === 'delete' ? await namingRecord(req, config, id, err) : err
      const { status, message } = answerFor(named)
      if (status >= 500) payload.logger.error({ err, collection, id }, 'A bulk change failed')
      errors.push({ id, message })
    }
  }

  const total = docs.length + errors.length
  const label = config.labels[total === 1 ? 'singular' : 'plural']
  const message = errors.length
    ? t(MESSAGES[operation].failed, { count: errors.length, label, total })
    : t(MESSAGES[operation].done, { count: total, label })
  return Response.json(
    { docs, errors, message },
    {
      status: errors.length ? 400 : 200,
      headers: headersWithCors({ headers: new Headers(), req }),
    },
  )
}

/**
 * Makes Payload's bulk edit and bulk delete handle records one by one, each in its own transaction,
 * with the same response. Payload handles them all in parallel, which uses up the database
 * connections, and it continues after a write conflict has rolled its work back.
 */
export const oneByOne = (
  config: Collection,
  operation: Operation,
  endpoint: Endpoint,
): Endpoint => ({
  ...endpoint,
  handler: async (req) => {
    await readBodyAhead(req)
    const { where, draft } = parseParams(req.query)
    // An update by id starts from the newest draft, so it would publish that draft's text.
    const editsPublished = operation === 'update' && hasDraftsEnabled(config) && !draft
    // Payload refuses a request without `where`, and takes records one by one itself for a file.
    if (!where || req.file || editsPublished) return endpoint.handler(req)
    return changeEach(req, config, operation, where)
  },
})
