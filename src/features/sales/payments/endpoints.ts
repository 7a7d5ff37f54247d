import { endpoint } from '@/lib/cms/endpoint'
import { paypalClientToken } from '@/providers/payments'
import { captureOrder } from './capture-order'
import { requireProvider } from './methods'
import { receiveWebhook } from './receive-webhook'
import { atProvider } from './start-payment'

const limit = { name: 'paypal-address', times: 60, minutes: 10 }

export const paymentEndpoints = [
  ...(['stripe', 'paypal'] as const).map((name) =>
    endpoint({
      method: 'post',
      path: `/webhooks/${name}`,
      allow: 'anyone',
      handle: async (req) => {
        await receiveWebhook(req, name)
        return { received: true }
      },
    }),
  ),
  endpoint({
    method: 'get',
    path: '/paypal/setup',
    allow: 'anyone',
    limit,
    handle: async (req) => {
      requireProvider(req, 'paypal')
      return { clientToken: await atProvider(req, paypalClientToken) }
    },
  }),
  endpoint({
    method: 'post',
    path: '/paypal/order/:orderId/capture',
    allow: 'anyone',
    limit,
    handle: (req) => {
      requireProvider(req, 'paypal')
      return captureOrder(req, String(req.routeParams?.orderId))
    },
  }),
]
