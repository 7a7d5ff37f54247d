import { endpoint } from '@/lib/cms/endpoint'
import { describePause, probeNow } from './pause'

export const messageEndpoints = [
  endpoint({
    method: 'get',
    path: '/pause',
    allow: 'staff',
    handle: async ({ payload }) => ({ pause: await describePause(payload) }),
  }),
  endpoint({
    method: 'post',
    path: '/try-now',
    allow: 'staff',
    handle: async ({ payload }) => {
      await probeNow(payload)
      return { success: true, message: 'Trying now. The notice goes once a mail gets through.' }
    },
  }),
]
