import type { mongo } from 'mongoose'
import type { PayloadRequest } from 'payload'
import { modelOf, type Stored, type Values } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'
import { withAlerts, type Alert } from './alerts'

// Only for an import, for invoicing, and for the first start after a restore. All other changes go through
// `saveBooking`.

const bookings = ({ payload }: PayloadRequest) => modelOf(payload, 'bookings').collection

type LaterValues = Partial<
  Pick<
    Stored<'bookings'>,
    'linkVersion' | 'travellerLinks' | 'email' | 'formerAddresses' | 'remindersSent' | 'updatedAt'
  >
> & {
  /** A raw write would skip the check against the table of states. */
  status?: never
}

/** Stores values that changed after the backup. It sends no mail: that was sent at the time. */
export async function carryLaterValues(
  req: PayloadRequest,
  _id: mongo.ObjectId,
  $set: LaterValues,
) {
  if (Object.keys($set).length)
    await bookings(req).updateOne({ _id }, { $set }, await inSession(req))
}

export async function storeAlerts(req: PayloadRequest, _id: mongo.ObjectId, alerts: Alert[]) {
  await bookings(req).updateOne({ _id }, { $set: withAlerts(alerts) }, await inSession(req))
}

/** They begin as confirmed, because their holds were made elsewhere. The caller claims their seats. */
export async function insertImportedBookings(req: PayloadRequest, imported: Values<'bookings'>[]) {
  await modelOf(req.payload, 'bookings').insertMany(imported, await inSession(req))
}

/** It leaves `updatedAt` alone: a form that staff have open is not out of date because of this. */
export async function noteInvoiced(req: PayloadRequest, id: string, invoicedCents: number | null) {
  await modelOf(req.payload, 'bookings').updateOne(
    { _id: id },
    { invoicedCents, needsInvoiceCheck: false },
    { ...(await inSession(req)), timestamps: false },
  )
}
