import type { Payload, PayloadRequest } from 'payload'
import { endpoint, parseInput } from '@/lib/cms/endpoint'
import { discountCodeReport } from './discount-codes'
import { exportInquiries } from './export-inquiries'
import { funnelReport } from './funnel'
import { inquiryReport, leadPage } from './inquiries'
import type { Period } from './period'
import { revenueReport } from './revenue'
import { filterSchema, type Filters } from './schema'
import { periodOf } from './scope'
import { visitorReport } from './visitors'

const filtersOf = (req: PayloadRequest) =>
  parseInput(filterSchema, Object.fromEntries(req.searchParams))

const report = (
  path: string,
  make: (payload: Payload, period: Period, filters: Filters) => Promise<unknown>,
) =>
  endpoint({
    method: 'get',
    path,
    allow: 'staff',
    handle: async (req) => {
      const filters = filtersOf(req)
      return make(req.payload, await periodOf(req.payload, filters), filters)
    },
  })

export const reportEndpoints = [
  report('/visitor-analytics', visitorReport),
  report('/analytics/inquiries', inquiryReport),
  report('/analytics/leads', leadPage),
  report('/analytics/revenue', revenueReport),
  report('/analytics/funnel', funnelReport),
  report('/analytics/discount-codes', discountCodeReport),
]

export const inquiryExportEndpoint = endpoint({
  method: 'get',
  path: '/export',
  allow: 'staff',
  handle: async (req) => exportInquiries(req, filtersOf(req)),
})
