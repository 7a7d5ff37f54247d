/**
 * What each MongoDB collection outside Payload holds about visitors. The in-process tests fail on a
 * collection that is not named here.
 *
 * - `personal`: `office/privacy/person.ts` must export and erase it.
 * - `hashes or ids`: no name or address, and nothing that can be read without the site's secret or
 *   the record that it points to.
 */
export const rawCollections = {
  'ad-connections': 'nothing',
  'address-links': 'hashes or ids',
  'announcement-recipients': 'hashes or ids',
  'audience-members': 'personal',
  'conversion-uploads': 'hashes or ids',
  'daily-totals': 'nothing',
  'guide-links': 'nothing',
  'inquiry-totals': 'nothing',
  'invoice-series': 'nothing',
  logos: 'nothing',
  'loose-photo-files': 'nothing',
  'lost-bookings': 'personal',
  'mail-allowances': 'hashes or ids',
  'mail-of-deleted-records': 'hashes or ids',
  'mail-pause': 'nothing',
  'missing-addresses': 'nothing',
  particulars: 'personal for a private trip, and erased with it',
  'past-bookings': 'nothing',
  'past-inquiries': 'nothing',
  'path-locks': 'nothing',
  progress: 'nothing',
  'rate-limits': 'hashes or ids',
  'replaced-data': 'personal, until the owner confirms the restore',
  'restore-unfinished': 'nothing',
  restores: 'hashes or ids',
  retention: 'nothing',
  schedules: 'nothing',
  'seat-maps': 'hashes or ids',
  'secret-mark': 'nothing',
  'seed-ledger': 'nothing',
  'statement-counter': 'nothing',
  suppressions: 'hashes or ids',
  'unpaid-holds': 'hashes or ids',
} as const satisfies Record<string, 'nothing' | 'hashes or ids' | `personal${string}`>

export type RawCollection = keyof typeof rawCollections
