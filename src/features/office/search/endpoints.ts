import { z } from 'zod'
import { requiredLine } from '@/lib/base/input'
import { endpoint } from '@/lib/cms/endpoint'
import { search } from './search'

// POST keeps names and addresses out of access logs.
export const searchEndpoint = endpoint({
  method: 'post',
  path: '/search',
  allow: 'editor',
  body: z.object({ query: requiredLine('The search', 200) }),
  handle: (req, { query }) => search(req, query),
})
