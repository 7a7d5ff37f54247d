import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import { isSealed, sealText } from '@/lib/base/seal'

/** Seals special requests, and removes why a card was declined from the bookings that were erased. */
export async function up({ payload, session }: MigrateUpArgs) {
  const bookings = payload.db.connection.collection('bookings')

  // Years of bookings may take longer than a transaction can. A second run skips what is sealed.
  await session?.abortTransaction()
  for await (const { _id, specialRequests } of bookings.find({ specialRequests: { $gt: '' } })) {
    if (isSealed(specialRequests)) continue
    await bookings.updateOne(
      { _id, specialRequests },
      { $set: { specialRequests: sealText(payload, 'travel details', specialRequests) } },
    )
  }
  const erased = await bookings.distinct('_id', { name: 'Erased', email: null })
  await payload.db.connection
    .collection('payment-attempts')
    .updateMany({ booking: { $in: erased } }, { $unset: { declineReason: 1 } })
  session?.startTransaction()
}
