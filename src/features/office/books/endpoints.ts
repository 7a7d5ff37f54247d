import { endpoint, parseInput } from '@/lib/cms/endpoint'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { financeReport } from './finance'
import { marginOf } from './margins'
import { markPaid } from './mark-paid'
import { costPayment, period } from './schema'

export const markPaidEndpoint = endpoint({
  method: 'post',
  path: '/:id/paid',
  allow: 'owner',
  body: costPayment,
  handle: async (req, body) => {
    await markPaid(req, req.routeParams?.id, body)
    return { success: true, message: 'Marked as paid.' }
  },
})

export const booksEndpoints = [
  endpoint({
    method: 'get',
    path: '/finance',
    allow: 'owner',
    handle: (req) =>
      financeReport(req.payload, parseInput(period, Object.fromEntries(req.searchParams))),
  }),
  endpoint({
    method: 'get',
    path: '/finance/departures/:id',
    allow: 'owner',
    handle: async (req) =>
      marginOf(req.payload, await findOrRefuse(req, 'departures', req.routeParams?.id)),
  }),
]
