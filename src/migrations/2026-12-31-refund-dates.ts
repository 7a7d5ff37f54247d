import type { MigrateUpArgs } from '@payloadcms/db-mongodb'

/** A refund that waits for approval has been owed since the last change that the audit log has. */
export async function up({ payload }: MigrateUpArgs) {
  const { connection } = payload.db
  const bookings = connection.collection('bookings')
  const waiting = { proposedRefundCents: { $gt: 0 }, refundOwedAt: null }
  for (const { _id, updatedAt } of await bookings.find(waiting).toArray()) {
    const change = await connection
      .collection('audit-logs')
      .findOne(
        { record: String(_id), action: { $in: ['cancel', 'move', 'amend'] } },
        { sort: { createdAt: -1 } },
      )
    const refundOwedAt = change?.createdAt ?? updatedAt
    await bookings.updateOne({ _id }, { $set: { refundOwedAt } })
  }
}
