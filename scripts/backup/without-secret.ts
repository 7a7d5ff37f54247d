import type { mongo } from 'mongoose'
import type { Manifest } from '@/features/platform/backup/manifest'
import { REPLACED } from '@/features/platform/backup/replaced-data'
import { isSealed, SEALED } from '@/lib/base/seal'
import { count } from '@/lib/base/words'

const sealed = { $regex: `^${SEALED}` }

const GONE = 'The text of this mail was lost with the site’s secret.'

/**
 * Describes what a restore without the secret loses. It has no counts, because the owner reads it
 * before deciding.
 */
export const costOfLostSecret = ({ migrations }: Manifest) =>
  `${migrations.includes('2026-12-29-sealing') ? 'travel details, documents, the text of filed mail and second factors are then lost, ' : ''}mailed links stop working, Google must be connected again, and erased addresses are no longer kept out of imports`

function sealedPaths(value: unknown, path: string[] = []): string[] {
  if (isSealed(value)) return [path.join('.')]
  if (!Array.isArray(value) && value?.constructor !== Object) return []
  return Object.entries(value as object).flatMap(([key, part]) => sealedPaths(part, [...path, key]))
}

/**
 * Goes by the mark that starts each sealed value, because the archive may be from a version with
 * other fields. Gives the number of records that it changed in each collection.
 */
async function clearSealedValues(db: mongo.Db) {
  const changed: Record<string, number> = {}
  for (const collection of await db.collections()) {
    const name = collection.collectionName
    // These notes are not from the archive.
    if (name === REPLACED) continue
    for await (const record of collection.find()) {
      const paths = sealedPaths(record)
      if (!paths.length) continue
      const $unset = Object.fromEntries(paths.map((path) => [path, 1]))
      await collection.updateOne({ _id: record._id }, { $unset })
      changed[name] = (changed[name] ?? 0) + 1
    }
  }
  return changed
}

async function clearMail(db: mongo.Db) {
  const messages = db.collection('messages')
  const unsent = await messages.updateMany(
    { html: sealed, status: { $nin: ['sent', 'cancelled'] } },
    { $set: { status: 'cancelled', error: GONE } },
  )
  const filed = await messages.updateMany(
    { html: sealed },
    { $set: { html: '', text: GONE, attachments: [] } },
  )
  return { filed: filed.modifiedCount, unsent: unsent.modifiedCount }
}

const unset = async (db: mongo.Db, name: string, having: string, field = having) =>
  (
    await db
      .collection(name)
      .updateMany({ [having]: { $type: 'string' } }, { $unset: { [field]: 1 } })
  ).modifiedCount

/**
 * Removes the values that only the lost secret could decrypt, and returns a description of each
 * loss.
 */
export async function clearWhatWasSealed(db: mongo.Db) {
  const { filed, unsent } = await clearMail(db)
  const files = (await db.collection('files').deleteMany({})).deletedCount
  await db.collection('documents').deleteMany({})
  const { bookings: details, contracts, signatures } = await clearSealedValues(db)
  const factors = await unset(db, 'users', 'secondFactor.key', 'secondFactor')
  const google = await unset(db, 'ad-connections', 'token')
  const links = await db.collection('bookings').countDocuments({ status: 'confirmed' })
  const suppressed = await db.collection('suppressions').countDocuments()
  return [
    details &&
      `The special requests and travel details of ${count(details, 'booking')}. Ask the travellers to enter them again.`,
    contracts && `The text of ${count(contracts, 'contract')}. Travellers have theirs by mail.`,
    signatures &&
      `The names on ${count(signatures, 'signed waiver')}. Signers have their copies by mail.`,
    files && `${count(files, 'private file')}: documents, attachments and travellers’ uploads.`,
    filed &&
      `The text of ${count(filed, 'filed mail')}${unsent ? `, ${unsent} of them not yet sent` : ''}.`,
    factors && `The second factor of ${count(factors, 'account')}. The password alone signs in.`,
    google && 'The connection to Google. Connect it again under Marketing → Advertising.',
    `Every link in mail that was already written${links ? `, for ${count(links, 'confirmed booking')} too. Send the private link again from each` : ''}.`,
    suppressed &&
      `The record of ${count(suppressed, 'erased or unsubscribed address', 'erased or unsubscribed addresses')}, which an import can now add again.`,
  ].filter((line) => typeof line === 'string')
}
