import type { MigrateUpArgs } from '@payloadcms/db-mongodb'

/** Until now, no fees were recorded. Each entry of Stripe or PayPal gets one that a job fills in. */
export async function up({ payload, session }: MigrateUpArgs) {
  // Years of entries may take longer than a transaction can. A second run skips what is done.
  await session?.abortTransaction()
  await payload.db.connection
    .collection('payments')
    .aggregate([
      { $match: { provider: { $in: ['stripe', 'paypal'] } } },
      {
        $project: {
          provider: 1,
          mode: 1,
          reads: { $literal: 0 },
          nextReadAt: '$createdAt',
          createdAt: '$$NOW',
          updatedAt: '$$NOW',
        },
      },
      { $merge: { into: 'provider-fees', whenMatched: 'keepExisting' } },
    ])
    .toArray()
  session?.startTransaction()
}
