import type { mongo } from 'mongoose'
import type { Manifest } from '@/features/platform/backup/manifest'
import { TRAVEL_DETAILS } from '@/features/sales/bookings/travellers'
import { SEALED } from '@/lib/base/seal'
import { count } from '@/lib/base/words'

const sealed = { $regex: `^${SEALED}` }

const GONE = 'The text of this mail was lost with the site’s secret.'

/** What the owner is told before choosing, when nothing has been counted yet. */
export const costOfLostSecret = ({ migrations }: Manifest) =>
  `${migrations.includes('2026-12-29-sealing') ? 'travel details, the text of filed mail and second factors are then lost, ' : ''}mailed links stop working, Google must be connected again, and erased addresses are no longer kept out of imports`

async function clearTravelDetails(db: mongo.Db) {
  const { modifiedCount } = await db
    .collection('bookings')
    .updateMany(
      { $or: TRAVEL_DETAILS.map((field) => ({ [`travellers.${field}`]: sealed })) },
      { $unset: Object.fromEntries(TRAVEL_DETAILS.map((field) => [`travellers.$[].${field}`, 1])) },
    )
  return modifiedCount
}

async function clearMail(db: mongo.Db) {
  const messages = db.collection('messages')
  const unsent = await messages.updateMany(
    { html: sealed, status: { $nin: ['sent', 'cancelled'] } },
    { $set: { status: 'cancelled', error: GONE } },
  )
  const filed = await messages.updateMany(
    { html: sealed },
    { $set: { html: '', text: GONE, attachments: [] }, $unset: { unsubscribeUrl: 1 } },
  )
  return { filed: filed.modifiedCount, unsent: unsent.modifiedCount }
}

const unset = async (db: mongo.Db, name: string, having: string, field = having) =>
  (
    await db
      .collection(name)
      .updateMany({ [having]: { $type: 'string' } }, { $unset: { [field]: 1 } })
  ).modifiedCount

/** Clears what only the lost secret could open, and says what that was. */
export async function clearWhatWasSealed(db: mongo.Db) {
  const details = await clearTravelDetails(db)
  const { filed, unsent } = await clearMail(db)
  const factors = await unset(db, 'users', 'secondFactor.key', 'secondFactor')
  const google = await unset(db, 'ad-connections', 'token')
  const links = await db.collection('bookings').countDocuments({ status: 'confirmed' })
  const suppressed = await db.collection('suppressions').countDocuments()
  return [
    details &&
      `The travel details of ${count(details, 'booking')}. Ask the travellers to enter them again.`,
    filed &&
      `The text of ${count(filed, 'filed mail')}${unsent ? `, ${unsent} of them not yet sent` : ''}.`,
    factors && `The second factor of ${count(factors, 'account')}. The password alone signs in.`,
    google && 'The connection to Google. Connect it again under Advertising.',
    `Every link in mail that was already written${links ? `, for ${count(links, 'confirmed booking')} too. Send the private link again from each` : ''}.`,
    suppressed &&
      `The memory of ${count(suppressed, 'erased or unsubscribed address', 'erased or unsubscribed addresses')}, which an import can now add again.`,
  ].filter((line) => typeof line === 'string')
}
