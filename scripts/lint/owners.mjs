/**
 * The one file that may write to each collection without going through Payload. For a Payload
 * collection that is its feature's `store.ts`. One that is not listed takes no raw writes.
 * @type {Record<string, string>}
 */
export const OWNERS = {
  announcements: 'src/features/marketing/announcements/store.ts',
  'audience-uploads': 'src/features/marketing/audiences/store.ts',
  'audit-log': 'src/features/platform/audit/store.ts',
  beds: 'src/features/trips/rooms/store.ts',
  bookings: 'src/features/sales/bookings/store.ts',
  campaigns: 'src/features/marketing/campaigns/store.ts',
  consents: 'src/features/platform/consent/store.ts',
  departures: 'src/features/catalog/departures/store.ts',
  'discount-codes': 'src/features/sales/discounts/store.ts',
  files: 'src/features/platform/files/store.ts',
  invoices: 'src/features/sales/invoices/store.ts',
  'message-copies': 'src/features/trips/messages/store.ts',
  messages: 'src/features/platform/mail/store.ts',
  'payment-attempts': 'src/features/sales/payments/store.ts',
  payments: 'src/features/sales/ledger/store.ts',
  'provider-fees': 'src/features/sales/fees/store.ts',
  redirects: 'src/features/catalog/redirects/store.ts',
  refunds: 'src/features/sales/ledger/store.ts',
  sessions: 'src/features/analytics/store.ts',
  'staff-messages': 'src/features/trips/messages/store.ts',
  subscribers: 'src/features/contacts/subscribers/store.ts',
  tours: 'src/features/catalog/tours/store.ts',
  _tours_versions: 'src/features/catalog/tours/store.ts',
  users: 'src/features/platform/users/store.ts',
  'waiting-list': 'src/features/sales/waiting-list/store.ts',

  // Collections outside Payload. The same file declares the type of their records.
  'ad-connections': 'src/features/marketing/ad-networks/store.ts',
  'address-links': 'src/features/platform/addresses/deleted-records.ts',
  'announcement-recipients': 'src/features/marketing/announcements/recipients.ts',
  'audience-members': 'src/features/marketing/audiences/members.ts',
  'conversion-uploads': 'src/features/marketing/campaigns/report-conversions.ts',
  'daily-totals': 'src/features/analytics/daily-totals.ts',
  'guide-links': 'src/features/trips/guide-link/store.ts',
  'inquiry-totals': 'src/features/office/reports/inquiry-totals.ts',
  'invoice-series': 'src/features/sales/invoices/series.ts',
  logos: 'src/features/platform/brand/store.ts',
  'loose-photo-files': 'src/features/catalog/gallery/store-files.ts',
  'lost-bookings': 'src/features/sales/payments/lost-bookings.ts',
  'mail-allowances': 'src/features/platform/mail/flood-guard.ts',
  'mail-of-deleted-records': 'src/features/platform/addresses/deleted-records.ts',
  'mail-pause': 'src/features/platform/mail/pause.ts',
  'missing-addresses': 'src/features/catalog/missing-addresses/store.ts',
  particulars: 'src/features/sales/contracts/particulars.ts',
  'path-locks': 'src/features/platform/page-registry/path-locks.ts',
  progress: 'src/lib/db/progress.ts',
  'rate-limits': 'src/lib/cms/rate-limit.ts',
  'replaced-data': 'src/features/platform/backup/replaced-data.ts',
  restores: 'src/features/platform/backup/restore-hold.ts',
  retention: 'src/features/office/retention/times.ts',
  schedules: 'src/features/catalog/schedules/store.ts',
  'seat-maps': 'src/features/catalog/seats/seat-maps.ts',
  'secret-mark': 'src/features/platform/backup/secret-mark.ts',
  'seed-ledger': 'src/features/platform/samples/ledger.ts',
  'statement-counter': 'src/features/sales/bank-statements/counter.ts',
  suppressions: 'src/features/contacts/subscribers/suppression.ts',
  'unpaid-holds': 'src/features/sales/bookings/unpaid-holds.ts',
}

/** Files whose one job spans collections, and which may therefore write to any. */
export const ACROSS_COLLECTIONS = [
  // Removes trial and demo records.
  'src/features/office/trial/remove-records.ts',
  // Empties the samples' fields in the globals and their drafts.
  'src/features/office/samples/store.ts',
  // Each of these writes only its own fields, in the collections that have them.
  'src/features/analytics/origin.ts',
  'src/features/platform/address-check/stored-status.ts',
  'src/features/platform/addresses/store.ts',
  // Erasure and retention, which follow what each field declares.
  'src/lib/cms/erase.ts',
  'src/lib/db/past-records.ts',
  // Unmarks the latest version of any content, so that a save starts from the published record.
  'src/features/catalog/drafts/versions.ts',
  // Writes to the collection that an owner hands to it.
  'src/lib/db/claim.ts',
]
