import { Refusal } from '@/lib/base/errors'
import { ownerAccounts } from '@/lib/cms/access'
import { endpoint } from '@/lib/cms/endpoint'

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
