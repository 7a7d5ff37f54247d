import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import { putOnSale } from '@/features/departures/sale-terms'

/** Gives each existing departure its seat map. */
export async function up({ payload, req }: MigrateUpArgs) {
  const { docs } = await payload.find({
    collection: 'departures',
    depth: 0,
    pagination: false,
    req,
  })
  for (const departure of docs) await putOnSale(req, departure)
}
