import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { audit } from '@/features/platform/audit/record'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { addDays } from '@/lib/base/day'
import { optionalDay } from '@/lib/base/input'
import { endpoint, parseInput } from '@/lib/cms/endpoint'
import { loaded } from '@/lib/cms/relation'
import { startOfOperatorDay } from '@/lib/env/operator-day'
import { csvResponse, type CsvColumns } from '@/lib/tables/csv-response'
import type { Payment } from '@/payload-types'
import { dayPaid } from './entries'
import { entryKinds, paymentMethods } from './labels'
import { payerName } from './payers'

const range = z
  .object({ from: optionalDay('From'), to: optionalDay('To') })
  .refine(({ from, to }) => !from || !to || from <= to, {
    path: ['to'],
    message: 'The last day cannot be before the first.',
  })

const columns: CsvColumns<Payment> = {
  Date: dayPaid,
  Kind: ({ kind }) => entryKinds[kind],
  Amount: ({ amountCents }) => amountCents / 100,
  Currency: ({ currency }) => currency.toUpperCase(),
  Method: ({ provider }) => paymentMethods[provider],
  'Provider’s id': ({ providerId }) => providerId,
  Booking: ({ booking }) => loaded(booking)?.reference,
  'Booked by': (entry) => {
    const booking = loaded(entry.booking)
    return booking && payerName(booking, entry)
  },
  Mode: ({ mode }) => mode,
  'Recorded at': ({ createdAt }) => createdAt,
  Note: ({ note }) => note,
}

async function* entries({ payload }: PayloadRequest, { from, to }: z.output<typeof range>) {
  const paidAt = {
    exists: true,
    ...(from && { greater_than_equal: startOfOperatorDay(from) }),
    ...(to && { less_than: startOfOperatorDay(addDays(to, 1)) }),
  }
  for (let page: number | null | undefined = 1; page;) {
    const found: { docs: Payment[]; nextPage?: number | null } = await payload.find({
      collection: 'payments',
      where: { ...countedWhere('payments'), paidAt },
      sort: ['paidAt', 'id'],
      depth: 1,
      populate: {
        bookings: { reference: true, name: true, formerHolders: true },
        'payment-attempts': {},
      },
      limit: 500,
      page,
    })
    yield* found.docs
    page = found.nextPage
  }
}

export const ledgerExportEndpoint = endpoint({
  method: 'get',
  path: '/export',
  allow: 'staff',
  handle: async (req) => {
    const days = parseInput(range, Object.fromEntries(req.searchParams))
    const from = days.from || 'start'
    const to = days.to || 'today'
    await audit(req, { action: 'export', summary: `The ledger from ${from} to ${to}` })
    return csvResponse(`ledger-${from}-to-${to}.csv`, columns, entries(req, days))
  },
})
