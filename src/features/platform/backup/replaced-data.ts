import type { mongo } from 'mongoose'
import type { AuditCode } from '@/features/platform/audit/record'
import { HOUR_MS } from '@/lib/base/clock'

/**
 * The collection of records saved from the data that a restore replaced. They are kept through
 * further restores, until the owner confirms a restore.
 */
export const REPLACED = 'replaced-data'

const only = (...fields: string[]) => Object.fromEntries(fields.map((field) => [field, 1]))

const withCode = (code: AuditCode) => ({ code })

const DELETED_ACCOUNT = withCode('users-deleted')
const DELETED_SUBSCRIBER = withCode('subscribers-deleted')
const CLEARED_FACTOR = withCode('second-factor-cleared')

// Leaves out erasures that the system repeated after a restore, because their dates are not the
// original ones.
const ERASURE = { action: 'erase', actor: { $ne: 'system' } }

/**
 * What to save, by MongoDB collection name. Only existing records are saved. A missing record
 * proves nothing, because the replaced data may be older than the archive.
 */
const SOURCES = {
  users: {},
  'audit-logs': { filter: { $or: [ERASURE, DELETED_ACCOUNT, DELETED_SUBSCRIBER, CLEARED_FACTOR] } },
  suppressions: {},
  subscribers: {
    filter: { status: 'unsubscribed' },
    projection: only('unsubscribedAt', 'unsubscribedBy', 'updatedAt'),
  },
  consents: { filter: { withdrawnAt: { $type: 'date' } }, projection: only('withdrawnAt') },
  bookings: {
    projection: only(
      ...[
        'reference',
        'isErased',
        'name',
        'email',
        'phone',
        'departure',
        'groupSize',
        'status',
        'mode',
      ],
      ...[
        'linkVersion',
        'travellerLinks',
        'remindersSent',
        'confirmedAt',
        'updatedAt',
        'formerAddresses',
      ],
      ...['formerHolders', 'lines', 'schedule', 'isAmended', 'heldByStaff', 'holdUntil'],
    ),
  },
  'guide-links': {},
  invoices: {},
  reviews: {
    filter: { status: { $in: ['private', 'withheld'] } },
    projection: only('isPermitted', 'permissionAt', 'withholdings', 'updatedAt'),
  },
  quotes: {
    filter: { status: { $in: ['accepted', 'replaced', 'withdrawn'] } },
    projection: only('status'),
  },
  messages: { filter: { status: 'sent' }, projection: only('sentAt') },
  'staff-messages': {},
  'message-copies': {},
  payments: {
    filter: { provider: { $in: ['transfer', 'cash', 'elsewhere'] } },
    projection: only('kind', 'provider', 'amountCents', 'booking', 'createdAt', 'paidAt'),
  },
} satisfies Record<string, { filter?: object; projection?: object }>

export type Source = keyof typeof SOURCES

type Note = {
  _id: string
  from: Source
  record: mongo.Document
  /**
   * The id of every account that the replaced data ever had. An archive of the same site shares at
   * least one of them.
   */
  accounts: string[]
}

export const notesIn = (db: mongo.Db) => db.collection<Note>(REPLACED)

const BATCH = 1000

export async function noteReplacedData(db: mongo.Db, since: Date) {
  const accounts = [
    ...(await db.collection('users').distinct('_id')),
    ...(await db.collection('audit-logs').distinct('record', DELETED_ACCOUNT)),
  ].map(String)
  // A record is dated a moment before it is committed.
  const lately = { $gte: new Date(since.getTime() - HOUR_MS) }
  const recent: Partial<Record<Source, object>> = {
    messages: { sentAt: { $gte: since } },
    invoices: { createdAt: lately },
    'staff-messages': { updatedAt: lately },
    'message-copies': { updatedAt: lately },
  }
  for (const from of Object.keys(SOURCES) as Source[]) {
    const { filter, projection }: { filter?: object; projection?: object } = SOURCES[from]
    const records = db.collection(from).find({ ...filter, ...recent[from] }, { projection })
    let batch: mongo.AnyBulkWriteOperation<Note>[] = []
    for await (const record of records) {
      const filter = { _id: `${from} ${record._id}` }
      batch.push({ replaceOne: { filter, replacement: { from, record, accounts }, upsert: true } })
      if (batch.length < BATCH) continue
      await notesIn(db).bulkWrite(batch)
      batch = []
    }
    if (batch.length) await notesIn(db).bulkWrite(batch)
  }
}

/**
 * Returns a function that reads the saved records that came from the same site as the current data.
 */
export async function replacedData(db: mongo.Db) {
  const accounts = (await db.collection('users').distinct('_id')).map(String)
  return async <Record>(from: Source) =>
    notesIn(db)
      .find({ from, accounts: { $in: accounts } }, { projection: { record: 1 } })
      .map(({ record }) => record as Record)
      .toArray()
}

/** An audit entry, as far as it is read after a restore. */
export type NotedDeed = { code?: AuditCode; record?: string; createdAt: Date }

export type Replaced = Awaited<ReturnType<typeof replacedData>>

export async function deleteNotes(db: mongo.Db) {
  await notesIn(db).deleteMany({})
}
