import type { MigrateUpArgs } from '@payloadcms/db-mongodb'

/** Until now, money was dated by when it was recorded. */
export async function up({ payload, session }: MigrateUpArgs) {
  // Years of entries may take longer than a transaction can. A second run skips what is done.
  await session?.abortTransaction()
  await payload.db.connection
    .collection('payments')
    .updateMany({ paidAt: null }, [{ $set: { paidAt: '$createdAt' } }])
  session?.startTransaction()
}
