import type {
  AuditLog,
  Booking,
  Departure,
  Inquiry,
  Message,
  Payment,
  PaymentAttempt,
  Refund,
} from '@/payload-types'
import { withClient } from '../launcher/mongo-client'
import type { Span } from './app'
import { type Load, PERSONAL_DATA_MARKERS } from './load'
import type { Rig } from './rig'

export type Evidence = Awaited<ReturnType<typeof gatherEvidence>>

/** Reads MongoDB directly, so that a bug in the site's code cannot hide a wrong record. */
const readRecords = (url: string) =>
  withClient(url, {}, async (client) => {
    async function all<T>(name: string) {
      const found = await client.db().collection(name).find().toArray()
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
    }
  })

/** What the visitors were told, what is stored, and what the providers and mail servers have. */
export async function gatherEvidence(rig: Rig, load: Load, outages: Span[]) {
  const records = await readRecords(rig.database.url)
  const { stripe, paypal } = rig.providers
  return {
    ...records,
    at: new Date().toISOString(),
    acknowledged: load.acknowledged,
    changes: load.changes,
    exchanges: load.exchanges,
    makesRefunds: load.makesRefunds,
    outages,
    books: { ...(await stripe.control('books')), ...(await paypal.control('books')) },
    /** For each message, how many copies each instance's mail server has. */
    copies: Object.fromEntries(
      records.messages.map(({ id, to, messageId }) => [
        id,
        rig.instances.map(
          ({ mail }) => mail.sourcesTo(to).filter((source) => source.includes(messageId)).length,
        ),
      ]),
    ),
    log: rig.instances.flatMap(({ app }) => app.readLog().split('\n').filter(Boolean)),
    mustNotBeLogged: [...PERSONAL_DATA_MARKERS, ...rig.secrets, ...load.acknowledged.secrets],
  }
}
