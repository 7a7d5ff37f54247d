import type { PayloadRequest } from 'payload'
import { tourNames } from '@/features/catalog/tours/queries'
import { audit } from '@/features/platform/audit/record'
import { channels } from '@/lib/base/traffic/channels'
import { modelOf } from '@/lib/db/model'
import { operatorDay } from '@/lib/env/operator-day'
import { csvResponse, type CsvColumns } from '@/lib/tables/csv-response'
import { toLead, type Lead, type StoredInquiry } from './inquiries'
import { inquiriesMatching } from './inquiry-filter'
import type { Filters } from './schema'
import { during, periodOf } from './scope'

const dayOf = (instant: string | null) => instant && operatorDay(new Date(instant))

const columns: CsvColumns<Lead> = {
  Name: ({ name }) => name,
  Email: ({ email }) => email,
  Phone: ({ phone }) => phone,
  Message: ({ message }) => message,
  'Source/Tour Interest': ({ source, tourInterest }) => source ?? tourInterest,
  Country: ({ country }) => country,
  City: ({ city }) => city,
  'Date Submitted': (lead) => dayOf(lead.created_at),
  'Email Verified': ({ emailVerified }) => (emailVerified ? 'Yes' : 'No'),
  'Verification Date': ({ verifiedAt }) => dayOf(verifiedAt),
  'Traffic Source': ({ trafficSource }) => trafficSource,
  Channel: ({ channel }) => channel && channels[channel],
}

/** Without dates, every matching inquiry is exported. */
export async function exportInquiries(req: PayloadRequest, filters: Filters) {
  const { payload } = req
  const tours = await tourNames(payload)
  const query = {
    ...inquiriesMatching(filters, tours),
    ...((filters.dateFrom || filters.dateTo) && {
      createdAt: during(await periodOf(payload, filters)),
    }),
  }
  await audit(req, { action: 'export', summary: 'Inquiries' })
  const leads = modelOf(payload, 'inquiries')
    .collection.find<StoredInquiry>(query, { sort: { createdAt: -1 }, batchSize: 500 })
    .map((inquiry) => toLead(inquiry, tours))
  return csvResponse(`inquiries-${operatorDay()}.csv`, columns, leads)
}
