import { endpoint } from '@/lib/endpoint'
import { resendMessage } from './resend-message'

export const resendEndpoint = endpoint({
  method: 'post',
  path: '/:id/resend',
  allow: 'staff',
  handle: async (req) => {
    await resendMessage(req, req.routeParams?.id)
    return { success: true, message: 'The message is on its way.' }
  },
})
