import { ownerAccounts } from '@/lib/access'
import { endpoint } from '@/lib/endpoint'
import { Refusal } from '@/lib/errors'

export const healthEndpoint = endpoint({
  method: 'get',
  path: '/health',
  allow: 'anyone',
  handle: async ({ payload }) => {
    const owners = await payload
      .count({ collection: 'users', where: ownerAccounts })
      .catch(() => undefined)
    if (!owners) throw new Refusal(503, 'The database cannot be reached.')
    if (!owners.totalDocs) throw new Refusal(503, 'The site has not been set up yet.')
    return { status: 'ok' }
  },
})
