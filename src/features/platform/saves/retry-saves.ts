import type { Endpoint, SanitizedCollectionConfig, SanitizedConfig } from 'payload'
import { hasAutosaveEnabled } from 'payload/shared'
import { retryingConflicts } from '@/lib/db/transaction'
import { oneByOne } from './bulk-changes'
import { readBodyAhead } from './read-body'
import { namingRecord } from './refused-deletion'

const withRetry = (endpoint: Endpoint): Endpoint => ({
  ...endpoint,
  handler: async (req) => {
    await readBodyAhead(req)
    // Payload consumes an uploaded file when it saves it, so the request cannot be retried.
    if (req.file) return endpoint.handler(req)
    const sent = JSON.stringify(req.data)
    return retryingConflicts(async () => {
      req.data = sent && JSON.parse(sent)
      return endpoint.handler(req)
    })
  },
})

const withName = (collection: SanitizedCollectionConfig, endpoint: Endpoint): Endpoint => ({
  ...endpoint,
  handler: async (req) => {
    try {
      return await endpoint.handler(req)
    } catch (error) {
      throw await namingRecord(req, collection, String(req.routeParams?.id), error)
    }
  },
})

function withRetries(collection: SanitizedCollectionConfig, endpoint: Endpoint) {
  switch (`${endpoint.method} ${endpoint.path}`) {
    case 'patch /':
      return oneByOne(collection, 'update', endpoint)
    case 'delete /':
      return oneByOne(collection, 'delete', endpoint)
    case 'post /':
      return collection.custom?.locksPaths ? withRetry(endpoint) : endpoint
    case 'patch /:id':
      // A repeated autosave could land after a newer one.
      return hasAutosaveEnabled(collection) ? endpoint : withRetry(endpoint)
    case 'delete /:id':
      return withName(collection, withRetry(endpoint))
    case 'post /refresh-token':
    case 'post /logout':
      return withRetry(endpoint)
    default:
      return endpoint
  }
}

/**
 * Retries an edit or a deletion through Payload's routes when a job, a webhook or a sign-in writes
 * the same record at that moment.
 */
export function retrySaves(config: SanitizedConfig) {
  for (const collection of config.collections)
    collection.endpoints &&= collection.endpoints.map((each) => withRetries(collection, each))
  for (const global of config.globals.filter((each) => !hasAutosaveEnabled(each)))
    global.endpoints &&= global.endpoints.map((each) =>
      each.method === 'post' && each.path === '/' ? withRetry(each) : each,
    )
  return config
}
