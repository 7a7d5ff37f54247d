import { Types } from 'mongoose'
import type { PayloadRequest, SanitizedConfig } from 'payload'
import { deleteMailAbout } from '@/features/platform/mail/store'
import { formerHoldersOf } from '@/features/sales/ledger/payers'
import { personalFields } from '@/lib/cms/declared-fields'
import { eraseFields } from '@/lib/cms/erase'
import { untypedCollection } from '@/lib/db/model'
import { sessionOf } from '@/lib/db/transaction'
import type { Booking } from '@/payload-types'

/** The collections whose records have a `booking`. They are exported, erased and expired with it. */
export const partsOfBookings = ({ collections }: SanitizedConfig) =>
  collections.filter(({ flattenedFields }) =>
    flattenedFields.some((field) => field.name === 'booking' && field.type === 'relationship'),
  )

const personalExcept = ({ payload }: PayloadRequest, ...names: string[]) =>
  personalFields(payload.collections.bookings.config).filter(
    ({ path }) => !names.includes(path.split('.')[0] ?? ''),
  )

/**
 * The ids of the ledger entries, attempts and refunds that are not an earlier holder's. An entry's
 * correction shares its provider's id, so those are listed too.
 */
export async function partsOfHolder(req: PayloadRequest, booking: Booking) {
  const earlier = new Set(formerHoldersOf(booking).flatMap(({ records }) => records ?? []))
  const options = { session: await sessionOf(req), projection: { providerId: 1 } }
  const ids = new Set<string>()
  for (const { slug } of partsOfBookings(req.payload.config)) {
    const filter = { booking: new Types.ObjectId(booking.id) }
    for await (const { _id, providerId } of untypedCollection(req.payload, slug).find(
      filter,
      options,
    ))
      for (const id of [String(_id), providerId]) if (id && !earlier.has(id)) ids.add(id)
  }
  return [...ids]
}

/** Before a hand-over. A personal field that is added later is cleared too, unless it is named here. */
export const clearHolder = (req: PayloadRequest, id: string) =>
  eraseFields(req, 'bookings', {
    where: { _id: new Types.ObjectId(id) },
    fields: personalExcept(req, 'formerHolders', 'lineNotes'),
  })

/** Removes all that is personal. The reference and the amounts stay, because the accounts need them. */
export async function eraseBooking(req: PayloadRequest, id: string) {
  const _id = new Types.ObjectId(id)
  await eraseFields(req, 'bookings', {
    where: { _id },
    fields: personalFields(req.payload.collections.bookings.config),
    alsoSet: { isErased: true, updatedAt: new Date() },
  })
  for (const part of partsOfBookings(req.payload.config))
    await eraseFields(req, part.slug, { where: { booking: _id }, fields: personalFields(part) })
  await deleteMailAbout(req, [id])
}
