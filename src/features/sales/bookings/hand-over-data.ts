import type { PayloadRequest } from 'payload'
import { formerHoldersOf, formerPayerOf, type FormerHolder } from '@/features/sales/ledger/payers'
import { outstandingRefunds } from '@/features/sales/ledger/refunds'
import { wholeRecords, type PersonalData } from '@/lib/cms/personal-data'
import type { Booking } from '@/payload-types'
import { eraseFormerHolder, eraseRow, lineNotesOf } from './erase-booking'
import { detailsStay, partsOf, whyUnfinished } from './personal-data'
import { travellersOf } from './travellers'

// People who are named on a booking that is someone else's.

async function formerHoldings(req: PayloadRequest, email: string) {
  const bookings = await wholeRecords(req, 'bookings', { 'formerHolders.email': { equals: email } })
  return bookings.flatMap((booking) =>
    formerHoldersOf(booking)
      .filter((former) => former.email === email)
      .map((former) => ({ booking, former })),
  )
}

export async function formerHolderExport(
  req: PayloadRequest,
  booking: Booking,
  former: FormerHolder,
) {
  const { records, lineCount, ...person } = former
  return {
    reference: booking.reference,
    ...person,
    lineNotes: lineNotesOf(booking, former),
    ...(await partsOf(req, booking, former)),
  }
}

/** Staff need the name of someone whom they have yet to pay back. */
export async function whyStillNeeded(req: PayloadRequest, booking: Booking, { id }: FormerHolder) {
  const refunds = await outstandingRefunds(req, booking.id)
  return refunds.some((refund) => formerPayerOf(booking, refund)?.id === id)
    ? 'has a refund to be made'
    : undefined
}

export const bookingsHandedOver: PersonalData = {
  label: 'Bookings that they handed over',
  collection: 'bookings',
  find: async (req, email) => {
    const records = []
    for (const { booking, former } of await formerHoldings(req, email))
      records.push(await formerHolderExport(req, booking, former))
    return records
  },
  erase: async (req, email) => {
    const waiting: string[] = []
    for (const { booking, former } of await formerHoldings(req, email)) {
      const reason = await whyStillNeeded(req, booking, former)
      if (reason) waiting.push(detailsStay(booking, reason))
      else await eraseFormerHolder(req, booking.id, former)
    }
    return waiting
  },
}

async function seatsOf(req: PayloadRequest, email: string) {
  const bookings = await wholeRecords(req, 'bookings', { 'travellers.email': { equals: email } })
  return bookings.flatMap((booking) =>
    travellersOf(booking)
      .filter((traveller) => traveller.email === email)
      .map((traveller) => ({ booking, traveller })),
  )
}

export const seatsReceived: PersonalData = {
  label: 'Their seats on other people’s bookings',
  collection: 'bookings',
  find: async (req, email) =>
    (await seatsOf(req, email)).map(({ booking, traveller }) => ({
      reference: booking.reference,
      ...traveller,
    })),
  /** The tour needs the traveller's name, but not their address. */
  erase: async (req, email) => {
    const waiting: string[] = []
    for (const { booking, traveller } of await seatsOf(req, email)) {
      const reason = await whyUnfinished(req, booking)
      await eraseRow(req, booking.id, 'travellers', traveller.id, reason && 'email')
      if (reason)
        waiting.push(
          `Booking ${booking.reference} ${reason}, so their name and travel details stay on it, without their address. Empty their row on the booking once it is finished.`,
        )
    }
    return waiting
  },
}
