import { z } from 'zod'
import { audit } from '@/features/platform/audit/record'
import { pdfResponse } from '@/features/platform/papers/render-pdf'
import { billingSchema } from '@/features/sales/bookings/billing'
import { controls } from '@/features/sales/bookings/schema'
import { requiredLine, wholeNumber } from '@/lib/base/input'
import { period } from '@/lib/base/period'
import { endpoint, parseInput } from '@/lib/cms/endpoint'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { csvResponse } from '@/lib/tables/csv-response'
import { lineColumns, linesIn } from './export'
import { issueInvoice, saveBilling } from './issue-invoice'
import { titleOf } from './labels'
import { paperOfInvoice } from './pdf'
import { confirmLastNumber, numberIn } from './series'

const invoiceRequest = controls.pick({ key: true, revision: true, mail: true }).extend({
  billing: billingSchema.nullish(),
  replace: z.boolean('Replace must be true or false.').nullish(),
  // Other actions take it, and here it would be carried out.
  preview: z.literal(false, 'An invoice has no preview. Read the statement instead.').nullish(),
})

export const bookingInvoiceEndpoints = [
  endpoint({
    method: 'post',
    path: '/:id/invoice',
    allow: 'staff',
    body: invoiceRequest,
    handle: async (req, request) => {
      const { invoice, isNew } = await issueInvoice(req, req.routeParams?.id, request)
      const { id, number } = invoice
      const name = `${titleOf(invoice)} ${number}`
      return { id, number, message: isNew ? `${name} is issued.` : `Nothing is new since ${name}.` }
    },
  }),
  endpoint({
    method: 'post',
    path: '/:id/billing',
    allow: 'staff',
    body: controls.pick({ revision: true }).extend({ billing: billingSchema }),
    handle: async (req, { billing, revision }) => {
      await saveBilling(req, req.routeParams?.id, billing, revision)
      return { success: true, message: 'The billing details are saved.' }
    },
  }),
]

export const invoiceEndpoints = [
  endpoint({
    method: 'get',
    path: '/export',
    allow: 'staff',
    handle: async (req) => {
      const days = parseInput(period, Object.fromEntries(req.searchParams))
      const range = `${days.from || 'start'} to ${days.to || 'today'}`
      await audit(req, { action: 'export', summary: `The invoices from ${range}` })
      return csvResponse(`invoices ${range}.csv`, lineColumns, linesIn(req.payload, days))
    },
  }),
  endpoint({
    method: 'get',
    path: '/:id/pdf',
    allow: 'staff',
    handle: async (req) =>
      pdfResponse(
        req.payload,
        paperOfInvoice(await findOrRefuse(req, 'invoices', req.routeParams?.id)),
      ),
  }),
  endpoint({
    method: 'post',
    path: '/confirm-last-number',
    allow: 'owner',
    body: z.object({
      series: requiredLine('The series', 40),
      last: wholeNumber('The last number', 0, 999_999),
    }),
    handle: async (req, { series, last }) => {
      await confirmLastNumber(req, series, last)
      return { success: true, message: `The next number is ${numberIn(series, last + 1)}.` }
    },
  }),
]
