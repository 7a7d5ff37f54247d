import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import type { mongo } from 'mongoose'

const AUDIT_CODES = {
  'users-deleted': { action: 'delete', summary: 'User' },
  'subscribers-deleted': { action: 'delete', summary: 'Subscriber' },
  'second-factor-cleared': { action: 'account', summary: /: second factor cleared$/ },
  'further-address-erased': { action: 'erase', summary: 'The same person, under another address' },
}

const PENDING_CODES = {
  RECEIVING_PREFERENCE_MANDATES_MANUAL_ACTION:
    'Accept it in your PayPal account, and let the account hold euros so that the next one clears by itself.',
  INTERNATIONAL_WITHDRAWAL: 'Accept it in your PayPal account.',
  UNILATERAL: 'Confirm the email address of your PayPal account.',
  VERIFICATION_REQUIRED: 'Have your PayPal account verified.',
  BUYER_COMPLAINT: 'The payer has complained. Answer them in your PayPal account.',
  CHARGEBACK: 'The payer has disputed it with their bank. Answer that in your PayPal account.',
  ECHECK: 'It comes from a bank account, and takes some days to clear.',
  PENDING_REVIEW: 'PayPal is reviewing it.',
  TRANSACTION_APPROVED_AWAITING_FUNDING: 'The payer has yet to send PayPal the money.',
}

const CANNOT_SHRINK =
  'The network will not shrink this list, so it still holds people who no longer meet the criteria. All of them have advertising consent.'

/** Changes the matching records, and the copies of them that an unconfirmed restore has kept. */
async function setOnRecordsAndCopies(db: mongo.Db, from: string, filter: object, values: object) {
  const inCopy = (fields: object) =>
    Object.fromEntries(Object.entries(fields).map(([name, value]) => [`record.${name}`, value]))
  await db.collection(from).updateMany(filter, { $set: values })
  await db
    .collection('replaced-data')
    .updateMany({ from, ...inCopy(filter) }, { $set: inCopy(values) })
}

/** The codes by which a restore finds what must stay deleted, cleared or erased. Safe to repeat. */
export async function addCodesForRestore(db: mongo.Db) {
  for (const [code, filter] of Object.entries(AUDIT_CODES))
    await setOnRecordsAndCopies(db, 'audit-logs', { ...filter, code: null }, { code })
  const erased = { name: 'Erased', email: null, isErased: { $exists: false } }
  await setOnRecordsAndCopies(db, 'bookings', erased, { isErased: true })
}

/** Adds a code to each record that used to be recognised by its wording. */
export async function up({ payload }: MigrateUpArgs) {
  const db = payload.db.connection.getClient().db()
  await addCodesForRestore(db)

  const attempts = db.collection('payment-attempts')
  for await (const { _id, pendingReason } of attempts.find({ pendingReason: /./ })) {
    const pendingCode =
      Object.entries(PENDING_CODES).find(([, text]) => text === pendingReason)?.[0] ??
      /^PayPal’s reason is “(.*)”/.exec(pendingReason)?.[1]
    if (pendingCode) await attempts.updateOne({ _id }, { $set: { pendingCode } })
  }

  await db
    .collection('audience-uploads')
    .updateMany({ detail: CANNOT_SHRINK }, { $set: { cannotShrink: true, detail: null } })
}
