import type { PayloadRequest } from 'payload'
import { period, wholePeriod } from '@/lib/base/period'
import { endpoint, parseInput } from '@/lib/cms/endpoint'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { checkExportSize, exportBooks } from './export-books'
import { exportLedger } from './export-ledger'
import { financeReport } from './finance'
import { marginOf } from './margins'
import { markPaid } from './mark-paid'
import { costPayment } from './schema'

const queryOf = (req: PayloadRequest) => Object.fromEntries(req.searchParams)

export const ledgerExportEndpoint = endpoint({
  method: 'get',
  path: '/export',
  allow: 'staff',
  handle: (req) => exportLedger(req, parseInput(period, queryOf(req))),
})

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
    handle: (req) => financeReport(req.payload, parseInput(period, queryOf(req))),
  }),
  endpoint({
    method: 'get',
    path: '/finance/departures/:id',
    allow: 'owner',
    handle: async (req) =>
      marginOf(req.payload, await findOrRefuse(req, 'departures', req.routeParams?.id)),
  }),
  endpoint({
    method: 'get',
    path: '/finance/export',
    allow: 'owner',
    handle: (req) => exportBooks(req, parseInput(wholePeriod, queryOf(req))),
  }),
  endpoint({
    method: 'get',
    path: '/finance/export/size',
    allow: 'owner',
    handle: (req) => checkExportSize(req.payload, parseInput(wholePeriod, queryOf(req))),
  }),
]
