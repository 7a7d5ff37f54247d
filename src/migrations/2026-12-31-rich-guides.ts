import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import { richTextOf } from '@/lib/base/rich-text-of'

/** A departure's preparation guide was plain text. */
export async function up({ payload }: MigrateUpArgs) {
  const departures = payload.db.connection.collection('departures')
  for (const { _id, guide } of await departures.find({ guide: { $type: 'string' } }).toArray())
    await departures.updateOne({ _id }, { $set: { guide: richTextOf(guide) } })
}
