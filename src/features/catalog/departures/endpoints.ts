import { endpoint, jsonResponse } from '@/lib/cms/endpoint'
import { currentAvailability } from './availability'

export const availabilityEndpoint = endpoint({
  method: 'get',
  path: '/availability',
  allow: 'anyone',
  handle: async ({ payload, query: { tour } }) =>
    jsonResponse(await currentAvailability(payload, typeof tour === 'string' ? tour : undefined)),
})
