import type { PayloadRequest, RequiredDataFromCollectionSlug } from 'payload'
import { newReference } from './rules'
import { placeOnSeatMap } from './save-booking'
import { derivedFields, firstInstalmentCents } from './totals'

type Derived = keyof ReturnType<typeof derivedFields> | 'firstPaymentCents'

export type NewBooking = Omit<
  RequiredDataFromCollectionSlug<'bookings'>,
  Derived | 'reference' | 'revision' | 'priceRevision' | 'status'
>

/** Adds what follows from a new booking's lines and schedule. */
export const completed = <Fields extends NewBooking>(fields: Fields) => ({
  ...fields,
  ...derivedFields(fields),
  firstPaymentCents: firstInstalmentCents(fields),
  paidCents: fields.paidCents ?? 0,
  reference: newReference(),
  revision: 1,
  priceRevision: 1,
})

/** Stores a new booking, which holds its seats. */
export async function createBooking(req: PayloadRequest, fields: NewBooking) {
  const data = { ...completed(fields), status: 'held' } as const
  const booking = await req.payload.create({ collection: 'bookings', data, depth: 0, req })
  await placeOnSeatMap(req, booking)
  return booking
}
