import { createLocalReq, type CollectionSlug, type Payload } from 'payload'
import { dailyTotals } from '@/features/analytics/daily-totals'
import { noteSeatChange } from '@/features/catalog/seats/seat-changes'
import { seatMaps } from '@/features/catalog/seats/seat-maps'
import { members } from '@/features/marketing/audiences/members'
import { removeUnusedFiles } from '@/features/platform/files/remove-unused'
import { DEMO_DOMAIN } from '@/features/platform/trade-mode/demo-address'
import type { TradeMode } from '@/features/platform/trade-mode/rules'
import { deleteParticulars } from '@/features/sales/contracts/particulars'
import { deleteSeriesOf } from '@/features/sales/invoices/series'
import { deleteGuideLinks } from '@/features/trips/guide-link/store'
import { modelOf, untypedCollection } from '@/lib/db/model'
import { pastRecords } from '@/lib/db/past-records'

type TrialMode = Exclude<TradeMode, 'live'>

export const trialModes: TrialMode[] = ['sandbox', 'simulated', 'demo']

const DEMO_ADDRESS = { $regex: `@${DEMO_DOMAIN.replace('.', '\\.')}$` }

type Kind = { label: string; slug: CollectionSlug; filter: object }

/** Quotes, and the private trips that they made, unless something that stays is on one. */
async function quoteKinds(payload: Payload, modes: TrialMode[]): Promise<Kind[]> {
  const values = (slug: CollectionSlug, field: string, filter: object) =>
    untypedCollection(payload, slug).distinct(field, filter)
  const inTrial = { mode: { $in: modes } }
  const inUse = [
    ...(await values('bookings', 'departure', { mode: { $nin: modes } })),
    ...(await values('costs', 'departure', {})),
    ...(await values('extras', 'departure', {})),
  ]
  const quoted = await values('quotes', 'departure', inTrial)
  const going = await values('departures', '_id', { _id: { $in: quoted, $nin: inUse } })
  const tours = {
    $in: await values('departures', 'tour', { _id: { $in: going } }),
    $nin: await values('departures', 'tour', { _id: { $nin: going } }),
  }
  // A quote's mail is filed under its inquiry.
  const cause = {
    $in: (await values('quotes', 'inquiry', inTrial)).map(String),
    $nin: (await values('quotes', 'inquiry', { mode: { $nin: modes } })).map(String),
  }
  const kind = { $in: ['quote', 'quote-notification'] }
  return [
    { label: 'Mail about quotes', slug: 'messages', filter: { cause, kind } },
    { label: 'Private trips', slug: 'tours', filter: { _id: tours, isPrivateTrip: true } },
    { label: 'Their departures', slug: 'departures', filter: { _id: { $in: going } } },
    { label: 'Quotes', slug: 'quotes', filter: inTrial },
  ]
}

/** Listed in order of deletion: a record is deleted before the record that is needed to find it. */
async function kindsOf(payload: Payload, modes: TrialMode[]): Promise<Kind[]> {
  const inTrial = { mode: { $in: modes } }
  const ids = async (slug: CollectionSlug, filter: object) =>
    modelOf(payload, slug).collection.distinct('_id', filter)
  // Mail about a hand-over is filed under the earlier holder or the traveller.
  const people = (path: string) => untypedCollection(payload, 'bookings').distinct(path, inTrial)
  const causes = [
    ...(await ids('bookings', inTrial)),
    ...(await ids('waiting-list', inTrial)),
    ...(await people('formerHolders.id')),
    ...(await people('lines.traveller')),
  ].map(String)
  const trade: Kind[] = [
    {
      label: 'Mail about them',
      slug: 'messages',
      filter: {
        $or: [{ cause: { $in: causes } }, { to: DEMO_ADDRESS }],
      },
    },
    {
      label: 'Their documents',
      slug: 'documents',
      filter: { booking: { $in: await ids('bookings', inTrial) } },
    },
    {
      label: 'Notes on them',
      slug: 'booking-notes',
      filter: { booking: { $in: await ids('bookings', inTrial) } },
    },
    { label: 'Reviews', slug: 'reviews', filter: inTrial },
    { label: 'Beds', slug: 'beds', filter: { booking: { $in: await ids('bookings', inTrial) } } },
    { label: 'Copies of your messages', slug: 'message-copies', filter: inTrial },
    { label: 'Your messages to travellers', slug: 'staff-messages', filter: inTrial },
    { label: 'Contracts', slug: 'contracts', filter: inTrial },
    { label: 'Signed waivers', slug: 'signatures', filter: inTrial },
    { label: 'Invoices', slug: 'invoices', filter: inTrial },
    { label: 'Refunds', slug: 'refunds', filter: inTrial },
    { label: 'Provider fees', slug: 'provider-fees', filter: inTrial },
    { label: 'Ledger entries', slug: 'payments', filter: inTrial },
    { label: 'Payment attempts', slug: 'payment-attempts', filter: inTrial },
    { label: 'Waiting parties', slug: 'waiting-list', filter: inTrial },
    { label: 'Bookings', slug: 'bookings', filter: inTrial },
    ...(await quoteKinds(payload, modes)),
    // Drafts are kept: they are the owner's own work, and were never sent to an ad network.
    {
      label: 'Campaigns',
      slug: 'campaigns',
      filter: { ...inTrial, $or: [{ status: { $ne: 'draft' } }, { resumeAt: { $ne: null } }] },
    },
    { label: 'Uploaded lists', slug: 'audience-uploads', filter: inTrial },
  ]
  if (!modes.includes('demo')) return trade

  const demo = { isDemo: true }
  const staying = { mode: { $nin: modes } }
  const inUse = [
    ...(await modelOf(payload, 'bookings').collection.distinct('departure', staying)),
    ...(await modelOf(payload, 'waiting-list').collection.distinct('departure', staying)),
    ...(await modelOf(payload, 'extras').collection.distinct('departure')),
    ...(await untypedCollection(payload, 'costs').distinct('departure', { isDemo: { $ne: true } })),
  ]
  return [
    ...trade,
    { label: 'Demo costs', slug: 'costs', filter: demo },
    { label: 'Demo departures', slug: 'departures', filter: { ...demo, _id: { $nin: inUse } } },
    { label: 'Demo notes', slug: 'person-notes', filter: { email: DEMO_ADDRESS } },
    { label: 'Demo inquiries', slug: 'inquiries', filter: demo },
    { label: 'Demo subscribers', slug: 'subscribers', filter: demo },
    { label: 'Demo consents', slug: 'consents', filter: demo },
    { label: 'Demo visits', slug: 'sessions', filter: demo },
  ]
}

/** The records that removing all trials would delete, as filters for MongoDB. */
export const trialFilters = (payload: Payload) => kindsOf(payload, trialModes)

export async function countRecords(payload: Payload, modes: TrialMode[]) {
  const counts = []
  for (const { label, slug, filter } of await kindsOf(payload, modes))
    counts.push({ label, count: await modelOf(payload, slug).collection.countDocuments(filter) })
  return counts.filter(({ count }) => count).reverse()
}

/** The accepted texts that only these trials have. */
async function particularsOf(payload: Payload, modes: TrialMode[]) {
  const usedBy = async (mode: object): Promise<string[]> => [
    ...(await untypedCollection(payload, 'bookings').distinct('particulars', { mode })),
    ...(await untypedCollection(payload, 'contracts').distinct('particulars', { mode })),
  ]
  const staying = new Set(await usedBy({ $nin: modes }))
  return (await usedBy({ $in: modes })).filter((id) => !staying.has(id))
}

/** The audit entries that seeding wrote. What people did with demo records stays in the log. */
async function deleteSeededAudit(payload: Payload) {
  const records = [
    ...(await modelOf(payload, 'bookings').distinct('_id', { mode: 'demo' })),
    ...(await modelOf(payload, 'departures').distinct('_id', { isDemo: true })),
    ...(await modelOf(payload, 'staff-messages').distinct('_id', { mode: 'demo' })),
  ].map(String)
  await modelOf(payload, 'audit-log').deleteMany({ actor: 'system', record: { $in: records } })
}

/**
 * Deletes the records of these modes and returns their number. Edited content and real records are
 * kept. The work can be too large for a transaction, so it is safe to run again instead.
 */
export async function removeRecords(payload: Payload, modes: TrialMode[]) {
  const inTrial = { mode: { $in: modes } }
  await seatMaps(payload).updateMany(
    { $or: [{ claims: { $elemMatch: inTrial } }, { queue: { $elemMatch: inTrial } }] },
    { $pull: { claims: inTrial, queue: inTrial }, $inc: { version: 1 } },
  )
  const lists = await modelOf(payload, 'audience-uploads').distinct('_id', inTrial)
  await members(payload).deleteMany({ upload: { $in: lists.map(String) } })
  await deleteParticulars(await createLocalReq({}, payload), await particularsOf(payload, modes))
  if (modes.includes('demo')) await deleteSeededAudit(payload)
  let removed = 0
  for (const { slug, filter } of await kindsOf(payload, modes)) {
    const records = modelOf(payload, slug).collection
    const departures = slug === 'departures' ? await records.distinct('_id', filter) : []
    if (slug === 'tours')
      await payload.db.versions.tours?.deleteMany({
        parent: { $in: await records.distinct('_id', filter) },
      })
    removed += (await records.deleteMany(filter)).deletedCount
    if (!departures.length) continue
    await seatMaps(payload).deleteMany({ _id: { $in: departures.map(String) } })
    await modelOf(payload, 'documents').collection.deleteMany({ departure: { $in: departures } })
    await deleteGuideLinks(payload, departures.map(String))
  }
  noteSeatChange()
  await deleteSeriesOf(payload, modes)
  await pastRecords(payload, 'bookings').deleteMany(inTrial)
  if (modes.includes('demo'))
    for (const figures of [dailyTotals(payload), pastRecords(payload, 'inquiries')])
      await figures.deleteMany({ isDemo: true })
  await removeUnusedFiles(payload)
  return removed
}
