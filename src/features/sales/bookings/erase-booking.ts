import { Types } from 'mongoose'
import type { PayloadRequest, SanitizedConfig } from 'payload'
import { deleteMailAbout } from '@/features/platform/mail/store'
import { personalFields } from '@/lib/cms/declared-fields'
import { eraseFields } from '@/lib/cms/erase'

/** The collections whose records have a `booking`. They are exported, erased and expired with it. */
export const partsOfBookings = ({ collections }: SanitizedConfig) =>
  collections.filter(({ flattenedFields }) =>
    flattenedFields.some((field) => field.name === 'booking' && field.type === 'relationship'),
  )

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
