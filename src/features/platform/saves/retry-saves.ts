import { addDataAndFileToRequest, type Endpoint, type SanitizedConfig } from 'payload'
import { hasAutosaveEnabled } from 'payload/shared'
import { retryingConflicts } from '@/lib/db/transaction'

const retrying = (endpoint: Endpoint): Endpoint => ({
  ...endpoint,
  handler: async (req) => {
    await addDataAndFileToRequest(req)
    // A body can be read only once, and Payload's handler would try again.
    Object.defineProperty(req, 'body', { value: null })
    // Payload uses up a file in saving it.
    if (req.file) return endpoint.handler(req)
    const sent = JSON.stringify(req.data)
    return retryingConflicts(async () => {
      req.data = sent && JSON.parse(sent)
      return endpoint.handler(req)
    })
  },
})

/** Has a save start again when a job, a webhook or a sign-in writes the same record at that moment. */
export function retrySaves(config: SanitizedConfig) {
  const accounts = config.collections.filter(({ auth }) => auth)
  // A job writes the address check to these just after they are added.
  const checked = config.collections.filter(({ slug }) =>
    ['inquiries', 'subscribers'].includes(slug),
  )
  const routes = [
    ...config.collections.map((entity) => ({ entity, method: 'patch', path: '/:id' })),
    ...config.globals.map((entity) => ({ entity, method: 'post', path: '/' })),
    ...checked.flatMap((entity) =>
      ['/', '/:id'].map((path) => ({ entity, method: 'delete', path })),
    ),
    ...accounts.flatMap((entity) => [
      { entity, method: 'post', path: '/refresh-token' },
      { entity, method: 'post', path: '/logout' },
      { entity, method: 'delete', path: '/:id' },
    ]),
  ]
  for (const { entity, method, path } of routes) {
    // A repeated autosave could land after a newer one.
    if (!entity.endpoints || hasAutosaveEnabled(entity)) continue
    entity.endpoints = entity.endpoints.map((endpoint) =>
      endpoint.method === method && endpoint.path === path ? retrying(endpoint) : endpoint,
    )
  }
  return config
}
