import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import { sessionOf } from '@/lib/db/transaction'

const PAGES = ['home', 'about', 'contact-page', 'tours-page']

/**
 * The fixed pages, the FAQ and the legal pages get drafts. Every save used to be public, so all
 * that is stored counts as published. The admin lists a record by its latest version, so each
 * record gets one.
 */
export async function up({ payload, req }: MigrateUpArgs) {
  const db = payload.db.connection
  const options = { session: await sessionOf(req) }
  const noStatus = { _status: { $exists: false } }
  const publish = { $set: { _status: 'published' } }

  await db
    .collection('globals')
    .updateMany({ ...noStatus, globalType: { $in: PAGES } }, publish, options)
  for (const slug of [...PAGES, 'legal-pages']) {
    await db
      .collection(`_${slug}_versions`)
      .updateMany(
        { 'version._status': { $exists: false } },
        { $set: { 'version._status': 'published' } },
        options,
      )
  }

  for (const slug of ['faqs', 'legal-pages']) {
    const records = db.collection(slug)
    const versions = db.collection(`_${slug}_versions`)
    for (const { _id, __v, ...record } of await records.find(noStatus, options).toArray()) {
      const added = { _status: 'published', ...(record.path && { publishedPaths: [record.path] }) }
      await records.updateOne({ _id }, { $set: added }, options)
      const { updatedAt = new Date() } = record
      await versions.updateOne(
        { parent: _id, 'version.updatedAt': updatedAt },
        {
          $set: { version: { ...record, ...added }, latest: true },
          $setOnInsert: { createdAt: updatedAt, updatedAt },
        },
        { ...options, upsert: true },
      )
    }
  }
}
