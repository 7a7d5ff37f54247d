import type { LostBooking } from '@/features/sales/payments/lost-bookings'
import type {
  AuditLog,
  Booking,
  Departure,
  DiscountCode,
  Extra,
  Inquiry,
  Invoice,
  Message,
  Payment,
  PaymentAttempt,
  ProviderFee,
  Quote,
  Refund,
} from '@/payload-types'
import { withClient } from '../launcher/mongo-client'
import type { Span } from './app'
import { groupBy } from './group-by'
import type { Load } from './load'
import type { Rig } from './rig'
import { PERSONAL_DATA_MARKERS } from './scene'

export type Evidence = Awaited<ReturnType<typeof gatherEvidence>>

/** The bulk of the data, which no check reads. */
const projection = { html: 0, text: 0, attachments: 0, paper: 0, policy: 0 }

/** Reads MongoDB directly, so that a bug in the site's code cannot hide a wrong record. */
export const readRecords = (url: string) =>
  withClient(url, {}, async (client) => {
    async function all<T>(name: string) {
      const found = await client.db().collection(name).find({}, { projection }).toArray()
      return JSON.parse(JSON.stringify(found.map((each) => ({ ...each, id: each._id })))) as T[]
    }
    return {
      inquiries: await all<Inquiry>('inquiries'),
      departures: await all<Departure>('departures'),
      bookings: await all<Booking>('bookings'),
      attempts: await all<PaymentAttempt>('payment-attempts'),
      ledger: await all<Payment>('payments'),
      refunds: await all<Refund>('refunds'),
      audit: await all<AuditLog>('audit-logs'),
      messages: await all<Message>('messages'),
      codes: await all<DiscountCode>('discount-codes'),
      extras: await all<Extra>('extras'),
      quotes: await all<Quote>('quotes'),
      fees: await all<ProviderFee>('provider-fees'),
      invoices: await all<Invoice>('invoices'),
      series: await all<{ id: string; last: number }>('invoice-series'),
      lostBookings: await all<LostBooking>('lost-bookings'),
    }
  })

const idIn = (text: string) => /<?([^\s<>]+)/.exec(text)?.[1]

/** For each message, how many copies each instance's mail server has. */
function copiesOf(messages: Message[], { instances }: Rig) {
  const addresses = [...new Set(messages.map(({ to }) => to))]
  const inboxes = instances.map(({ mail }) =>
    groupBy(addresses.flatMap(mail.sourcesTo), (source) =>
      idIn(/^Message-ID:\s*(\S+)/im.exec(source)?.[1] ?? ''),
    ),
  )
  return Object.fromEntries(
    messages.map(({ id, messageId }) => [
      id,
      inboxes.map((withId) => withId(idIn(messageId)).length),
    ]),
  )
}

/** What the visitors were told, what is stored, and what the providers and mail servers have. */
export async function gatherEvidence(rig: Rig, load: Load, outages: Span[]) {
  const records = await readRecords(rig.database.url)
  const { stripe, paypal } = rig.providers
  return {
    ...records,
    at: new Date().toISOString(),
    acknowledged: load.acknowledged,
    changes: load.changes,
    bankLines: load.bank.lines,
    sentQuotes: load.quotes,
    shares: load.shares,
    exchanges: load.exchanges,
    makesRefunds: load.makesRefunds,
    outages,
    books: { ...(await stripe.control('books')), ...(await paypal.control('books')) },
    providersFees: { ...(await stripe.control('fees')), ...(await paypal.control('fees')) },
    copies: copiesOf(records.messages, rig),
    log: rig.instances.flatMap(({ app }) => app.readLog().split('\n').filter(Boolean)),
    mustNotBeLogged: [...PERSONAL_DATA_MARKERS, ...rig.secrets, ...load.acknowledged.secrets],
  }
}
