import { Types } from 'mongoose'
import type { PayloadRequest } from 'payload'
import { siteMode } from '@/features/platform/trade-mode/rules'
import { completed } from '@/features/sales/bookings/create-booking'
import { quoteFor } from '@/features/sales/bookings/quote'
import { seatTermsOf, termsOf } from '@/features/sales/bookings/terms'
import { newParty } from '@/features/sales/bookings/travellers'
import { paidAtOn } from '@/features/sales/ledger/entries'
import { earlierOf, tidied } from '@/features/sales/statement/schedule'
import { now } from '@/lib/base/clock'
import type { Day } from '@/lib/base/day'
import { sealText } from '@/lib/base/seal'
import type { Values } from '@/lib/db/model'
import type { Wanted } from './plan-import'
import type { Entry } from './read-entry'
import { listed } from './row-keys'

/** A past tour's money must not count as today's income. */
export function daysOf({ bookedOn, paidOn, startDate }: Entry, today: Day) {
  const latest = earlierOf(today, startDate)
  return {
    bookedOn: bookedOn ?? earlierOf(paidOn ?? latest, latest),
    paidOn: paidOn ?? bookedOn ?? latest,
  }
}

const notesOf = ({ reference, notes }: Entry) =>
  [reference && `Earlier reference: ${reference}`, notes].filter(Boolean).join('\n') || undefined

/** A confirmed booking as it is stored, and the ledger entry of what was paid for it. */
export function buildBooking(req: PayloadRequest, wanted: Wanted, today: Day) {
  const { entry, departure, priceCents, paidCents } = wanted
  const { bookedOn, paidOn } = daysOf(entry, today)
  const bookedAt = paidAtOn(bookedOn)
  const terms = termsOf(departure, entry.bookedOn ? bookedAt : now())
  const balanceDueDate = entry.balanceDueDate ?? terms.balanceDueDate
  const travellers = newParty(entry.travellers).map(({ id, isBooker }, at) => ({
    id,
    isBooker,
    ...(at > 0 && { name: entry.others[at - 1] }),
  }))
  const order = {
    travellers: travellers.map(({ id }) => id),
    singleRooms: entry.singleRooms,
    agreedPriceCents: priceCents,
  }
  const mode = siteMode()
  const fields = completed({
    ...terms,
    balanceDueDate,
    lines: quoteFor(seatTermsOf(terms, departure), order, bookedOn).lines,
    schedule: tidied([
      { dueDate: earlierOf(bookedOn, balanceDueDate), amountCents: paidCents },
      { dueDate: balanceDueDate, amountCents: priceCents - paidCents },
    ]),
    name: entry.name,
    travellers,
    paidCents,
    mode,
  })

  const _id = new Types.ObjectId()
  const booking: Values<'bookings'> = {
    ...fields,
    _id,
    status: 'confirmed',
    email: entry.email,
    phone: entry.phone || undefined,
    notes: notesOf(entry),
    specialRequests: entry.requests
      ? sealText(req.payload, 'travel details', entry.requests)
      : undefined,
    method: paidCents ? 'elsewhere' : undefined,
    returningCents: 0,
    enteredBy: req.user?.email,
    termsAcceptedAt: null,
    isImported: true,
    importKeys: listed(wanted.keys),
    createdAt: bookedAt,
    confirmedAt: bookedAt,
    soldAt: paidCents && paidOn < bookedOn ? paidAtOn(paidOn) : null,
    updatedAt: now(),
  }
  const payment: Values<'payments'> = {
    kind: 'charge',
    provider: 'elsewhere',
    providerId: `${fields.reference} import`,
    currency: 'eur',
    amountCents: paidCents,
    booking: _id,
    mode,
    paidAt: paidAtOn(paidOn),
    createdAt: now(),
  }
  const claim = { id: String(_id), kind: 'sold', seats: entry.travellers, mode } as const
  return { booking, claim, payments: paidCents ? [payment] : [] }
}
