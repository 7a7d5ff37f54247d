import { CHANGE_CHECKS } from './change-checks'
import type { Check } from './check'
import type { Evidence } from './evidence'
import { groupBy } from './group-by'
import { entriesByPayment, MONEY_CHECKS } from './money-checks'
import { hasSeats, SALES_CHECKS } from './sales-checks'

export const sum = (numbers: number[] = []) => numbers.reduce((total, each) => total + each, 0)

const inquiriesExist: Check = {
  claim: 'Every acknowledged inquiry is stored once',
  problems: ({ acknowledged, inquiries }) =>
    acknowledged.inquiries.flatMap((email) => {
      const stored = inquiries.filter((each) => each.email === email).length
      return stored === 1 ? [] : `${email} has ${stored} inquiries`
    }),
  corrupt: (evidence) =>
    (evidence.inquiries = evidence.inquiries.filter(
      ({ email }) => email !== evidence.acknowledged.inquiries[0],
    )),
}

const bookingsExist: Check = {
  claim: 'Every acknowledged booking is stored, and confirmed if it was paid',
  jobsMayFix: true,
  problems: ({ acknowledged, bookings, attempts, books }) => [
    ...acknowledged.bookings
      .filter((id) => !bookings.some((each) => each.id === id))
      .map((id) => `Booking ${id} is gone`),
    ...attempts
      .filter(({ providerId }) => books[providerId ?? '']?.chargedCents)
      .filter(({ booking }) => bookings.find(({ id }) => id === booking)?.status !== 'confirmed')
      .map(({ booking }) => `Booking ${booking} is paid and not confirmed`),
  ],
  corrupt({ bookings, attempts, books }) {
    const paid = attempts.find(({ providerId }) => books[providerId ?? '']?.chargedCents)
    Object.assign(bookings.find(({ id }) => id === paid?.booking) ?? {}, { status: 'held' })
  },
}

const ledgerAgrees: Check = {
  claim: "The ledger equals the providers' books, payment by payment",
  jobsMayFix: true,
  problems(evidence) {
    const { books, refunds } = evidence
    const entries = entriesByPayment(evidence)
    const entriesOf = groupBy(entries, ({ of }) => of)
    const total = (payment: string, kind: string) =>
      sum(
        entriesOf(payment)
          .filter((e) => e.kind === kind)
          .map((e) => e.amountCents),
      )
    return [
      ...Object.entries(books).flatMap(([id, { chargedCents, refundedCents }]) => {
        const ours = `${total(id, 'charge')} charged and ${0 - total(id, 'refund')} refunded`
        const theirs = `${chargedCents} charged and ${refundedCents} refunded`
        return ours === theirs ? [] : `${id}: the ledger has ${ours}, the provider ${theirs}`
      }),
      ...entries.filter(({ of }) => !books[of]).map(({ id }) => `Entry ${id} has no payment`),
      ...refunds.filter((e) => e.status !== 'done').map((e) => `Refund ${e.id} is ${e.status}`),
    ]
  },
  corrupt: ({ ledger }) =>
    ledger.splice(
      ledger.findLastIndex(({ provider }) => provider !== 'transfer'),
      1,
    ),
}

export const seatsTaken = ({ bookings, at }: Evidence, departureId: string) =>
  sum(
    bookings
      .filter((booking) => booking.departure === departureId && hasSeats(booking, at))
      .map(({ groupSize }) => groupSize),
  )

const noneOversold: Check = {
  claim: 'No departure is oversold',
  problems: (evidence) =>
    evidence.departures.flatMap(({ id, capacity }) => {
      const taken = seatsTaken(evidence, id)
      return taken > capacity ? `${taken} of the ${capacity} seats of ${id} are taken` : []
    }),
  corrupt: ({ bookings }) => bookings.push(...bookings),
}

/**
 * Staff are notified of at most 500 inquiries an hour, and attempts that a fault interrupted count
 * too. So only the first 300 are sure to be notified.
 */
const SURELY_NOTIFIED = 300

const mailHasGone: Check = {
  claim: 'Every due mail has reached the SMTP server',
  jobsMayFix: true,
  problems({ inquiries, bookings, messages, copies }) {
    const causedBy = groupBy(messages, ({ cause }) => cause)
    const has = (times: number, kind: string) => (record: { id: string }) => {
      const filed = causedBy(record.id).filter((each) => each.kind === kind).length
      return filed === times ? [] : `${record.id} has ${filed} of ${kind}`
    }
    const confirmed = bookings.filter(({ status }) => status === 'confirmed')
    return [
      ...inquiries.flatMap(has(1, 'inquiry-acknowledgement')),
      ...inquiries.slice(0, SURELY_NOTIFIED).flatMap(has(1, 'inquiry-notification')),
      ...confirmed.flatMap(has(1, 'booking-confirmation')),
      // Staff also hear when seats are held for a transfer.
      ...confirmed.flatMap((booking) =>
        has(booking.method === 'transfer' ? 2 : 1, 'booking-notification')(booking),
      ),
      ...messages
        .filter(({ id, status }) => status !== 'sent' || !sum(copies[id]))
        .map(({ id, kind, status }) => `${kind} ${id} is ${status}, received ${sum(copies[id])}×`),
    ]
  },
  corrupt: ({ copies, messages }) => (copies[messages[0]?.id ?? ''] = [0]),
}

function isStructured(line: string) {
  try {
    const { level, time, msg } = JSON.parse(line)
    return typeof level === 'string' && Date.parse(time) > 0 && typeof msg === 'string'
  } catch {
    return false
  }
}

const logIsStructured: Check = {
  claim: 'Every line of the log is a JSON object',
  problems: ({ log }) => (log.length ? log.filter((line) => !isStructured(line)) : ['It is empty']),
  corrupt: ({ log }) => log.push('Error: something broke'),
}

const logIsClean: Check = {
  claim: 'The log holds no secret, private link or personal data',
  problems: ({ log, mustNotBeLogged }) =>
    log.filter((line) => mustNotBeLogged.some((x) => line.includes(x))),
  corrupt: ({ log, acknowledged }) => log.push(JSON.stringify({ msg: acknowledged.inquiries[0] })),
}

/** What must be true even after a restore, which loses some records by design. */
export const AFTER_ANY_LOSS = [
  inquiriesExist,
  bookingsExist,
  ledgerAgrees,
  noneOversold,
  logIsStructured,
  logIsClean,
]

/** What must be true of the records after any fault. */
export const RECORD_CHECKS = [
  ...AFTER_ANY_LOSS,
  ...CHANGE_CHECKS,
  ...SALES_CHECKS,
  ...MONEY_CHECKS,
  mailHasGone,
]
