import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import { modelOf } from '@/lib/model'

/** Holds all that the dashboards count by, so that they need not read the inquiries themselves. */
export async function up({ payload }: MigrateUpArgs) {
  await modelOf(payload, 'inquiries').collection.createIndex(
    {
      createdAt: 1,
      _id: 1,
      tour: 1,
      verificationStatus: 1,
      country: 1,
      source: 1,
      'origin.source': 1,
      isDemo: 1,
    },
    { name: 'figures' },
  )
}
