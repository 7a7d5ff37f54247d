import { sumOf } from '@/lib/base/money'
import type { Check } from './check'
import type { Evidence } from './evidence'
import { groupBy } from './group-by'

/** The ledger, each entry with the provider's id of the payment that it belongs to. */
export function entriesByPayment({ ledger, attempts, lostBookings }: Evidence) {
  // After a restore, the money of a booking that the owner let go has no attempt.
  const lost = lostBookings.flatMap(({ payments }) => payments)
  const paymentOf = new Map<unknown, string | null | undefined>([
    ...attempts.map(({ id, providerId }) => [id, providerId] as const),
    ...lost.flatMap(({ entries = [], paymentId }) => entries.map((id) => [id, paymentId] as const)),
  ])
  return ledger
    .filter(({ provider }) => provider !== 'transfer')
    .map((entry) => ({ ...entry, of: paymentOf.get(entry.attempt ?? entry.id) ?? '' }))
}

export const transfersCountOnce: Check = {
  claim: "Each line of the bank's statements is in the ledger once, and has confirmed its booking",
  problems({ bankLines, bookings, ledger }) {
    const transfers = ledger.filter(({ provider }) => provider === 'transfer')
    const transfersOf = groupBy(transfers, ({ booking }) => booking)
    const withReference = groupBy(bookings, ({ reference }) => reference)
    return [
      ...bankLines.flatMap(({ reference, amountCents, recorded }) => {
        const { id, status } = withReference(reference)[0] ?? {}
        const found = `${status}, with ${transfersOf(id).map((entry) => entry.amountCents)}`
        if (recorded > 1) return `${reference} was said to be recorded ${recorded} times`
        return found === `confirmed, with ${amountCents}`
          ? []
          : `${reference} sent ${amountCents}, and is ${found}`
      }),
      ...(transfers.length === bankLines.length
        ? []
        : [`The ledger has ${transfers.length} transfers, the bank ${bankLines.length}`]),
    ]
  },
  corrupt: ({ ledger }) => ledger.push(...ledger.filter(({ provider }) => provider === 'transfer')),
}

const sharesCount: Check = {
  claim: "Each share that a traveller paid counts as that traveller's",
  jobsMayFix: true,
  problems: ({ shares, bookings, books }) =>
    shares.flatMap(({ bookingId, travellerId, paymentId }) => {
      const { paidShares } = bookings.find(({ id }) => id === bookingId) ?? {}
      const counted = (paidShares as Record<string, number> | undefined)?.[travellerId] ?? 0
      const charged = books[paymentId]?.chargedCents
      return counted === charged ? [] : `${paymentId} paid ${charged}, and ${counted} count`
    }),
  corrupt: ({ bookings }) => bookings.forEach((booking) => (booking.paidShares = {})),
}

export const feesAgree: Check = {
  claim: "Each payment's fees are the provider's",
  jobsMayFix: true,
  problems(evidence) {
    const entriesOf = groupBy(entriesByPayment(evidence), ({ of }) => of)
    const stored = new Map(evidence.fees.map(({ id, amountCents }) => [id, amountCents]))
    return Object.entries(evidence.providersFees).flatMap(([payment, theirs]) => {
      const ours = entriesOf(payment).reduce((sum, { id }) => sum + (stored.get(id) ?? NaN), 0)
      return ours === theirs ? [] : `${payment} cost ${theirs}, and the site has ${ours}`
    })
  },
  corrupt: ({ fees }) => fees.pop(),
}

export const numbersHaveNoGap: Check = {
  claim: 'Invoices and credit notes are numbered without a gap or a repeat',
  // The records are read one collection after another, so a job may be between two of them.
  jobsMayFix: true,
  problems({ invoices, series }) {
    const documentsIn = groupBy(invoices, (invoice) => invoice.series)
    return [...new Set([...series.map(({ id }) => id), ...invoices.map((i) => i.series)])].flatMap(
      (name) => {
        const used = documentsIn(name).toSorted((a, b) => a.sequence - b.sequence)
        const wrong = used.findIndex(({ sequence }, index) => sequence !== index + 1)
        const last = series.find(({ id }) => id === name)?.last
        if (wrong >= 0) return `${name} has ${used[wrong]?.number} in place ${wrong + 1}`
        return last === used.length
          ? []
          : `${name} has ${used.length}, and its counter says ${last}`
      },
    )
  },
  corrupt: ({ invoices }) => invoices.shift(),
}

const invoicesAreIssuedOnce: Check = {
  claim: 'Each acknowledged invoice is stored once, under the number that was given',
  problems({ changes, invoices }) {
    const issuedFor = groupBy(invoices, ({ requestKey }) => requestKey)
    return changes.invoices.flatMap(({ key, number }) => {
      const stored = issuedFor(key).map((invoice) => invoice.number)
      return stored.join() === number ? [] : `${number} is stored as ${stored.join(' and ')}`
    })
  },
  corrupt: ({ invoices }) => invoices.push(...invoices),
}

const invoicesAddUp: Check = {
  claim: "Each booking's invoices and credit notes add up to its total",
  jobsMayFix: true,
  problems({ bookings, invoices }) {
    const documentsOf = groupBy(invoices, ({ booking }) => booking)
    // A refund that waits for the owner may still change the total.
    return bookings
      .filter(({ billing, confirmedAt }) => billing?.name && confirmedAt)
      .filter(({ proposedRefundCents }) => !proposedRefundCents)
      .flatMap(({ id, lines }) => {
        const total = sumOf(lines as { amountCents: number }[])
        const invoiced = documentsOf(id).reduce((sum, { totalCents }) => sum + totalCents, 0)
        return invoiced === total ? [] : `Booking ${id} costs ${total}, and is invoiced ${invoiced}`
      })
  },
  corrupt: (evidence) =>
    (evidence.invoices = evidence.invoices.filter(({ kind }) => kind !== 'invoice')),
}

export const MONEY_CHECKS = [
  transfersCountOnce,
  sharesCount,
  feesAgree,
  numbersHaveNoGap,
  invoicesAreIssuedOnce,
  invoicesAddUp,
]
