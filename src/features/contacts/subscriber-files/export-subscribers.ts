import type { Payload, PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { now } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'
import { csvResponse, type CsvColumns } from '@/lib/tables/csv-response'
import type { Subscriber } from '@/payload-types'
import { writeTags } from './cells'
import { lastOptIn, type Existing } from './plan'
import { STATUSES } from './report'

type Stored = NonNullable<Existing['subscriber']> &
  Pick<Subscriber, 'email' | 'verificationStatus'> & { createdAt: Date }
type StoredConsent = { email: string; status: string; givenAt: Date; source: string }
type Row = Stored & { consent?: StoredConsent; refusesAds: boolean }

const BATCH = 1000

const columns: CsvColumns<Row> = {
  Email: (row) => row.email,
  Name: (row) => row.name,
  City: (row) => row.city,
  Country: (row) => row.country,
  Source: (row) => row.source,
  Status: (row) => STATUSES[row.status],
  'Address check': (row) => row.verificationStatus,
  'Added at': (row) => row.createdAt,
  'Confirmed at': (row) => row.confirmedAt,
  'Advertising consent date': (row) => row.consent?.givenAt,
  'Advertising consent source': (row) => row.consent?.source,
  Tags: (row) => writeTags(row.tags ?? []),
  'Opted in at': lastOptIn,
  'Unsubscribed at': (row) => (row.status === 'unsubscribed' ? row.unsubscribedAt : undefined),
  'Advertising consent': (row) => (row.refusesAds ? 'no' : row.consent && 'yes'),
}

/** Runs one query for each batch, because a cursor would time out during a slow download. */
async function* allSubscribers(payload: Payload): AsyncGenerator<Row> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const batch: Stored[] = await modelOf(payload, 'subscribers')
      .collection.find<Stored>({ email: { $gt: after } }, { sort: { email: 1 }, limit: BATCH })
      .toArray()
    // Pending consents are left out, because importing the file again would confirm them.
    const consents = await modelOf(payload, 'consents')
      .collection.find<StoredConsent>({
        email: { $in: batch.map(({ email }) => email) },
        status: { $ne: 'pending' },
      })
      .toArray()
    const byEmail = new Map(consents.map((consent) => [consent.email, consent]))
    for (const subscriber of batch) {
      const consent = byEmail.get(subscriber.email)
      const refusesAds = consent?.status === 'withdrawn'
      yield { ...subscriber, refusesAds, consent: refusesAds ? undefined : consent }
    }
    after = batch.at(-1)?.email
  }
}

export async function exportSubscribers(req: PayloadRequest) {
  await audit(req, { action: 'export', summary: 'The subscriber list' })
  const fileName = `subscribers-${now().toISOString().slice(0, 10)}.csv`
  return csvResponse(fileName, columns, allSubscribers(req.payload))
}
