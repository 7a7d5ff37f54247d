import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import { dailyTotals } from '@/features/analytics/daily-totals'

export async function up({ payload }: MigrateUpArgs) {
  await dailyTotals(payload).createIndex({ day: 1, isDemo: 1 }, { unique: true })
}
