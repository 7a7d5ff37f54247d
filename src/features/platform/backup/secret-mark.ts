import { createHmac } from 'node:crypto'
import type { mongo } from 'mongoose'

/** Shows whether two secrets are the same, and reveals neither. */
export const secretCheck = (secret: string) =>
  createHmac('sha256', secret).update('backup').digest('hex').slice(0, 16)

const MARK = { _id: 'secret' }

const marksIn = (db: mongo.Db) => db.collection<{ _id: string; check: string }>('secret-mark')

/** The check of the secret that the data was written with. Version 0.1.0 stored none. */
export const markedSecret = async (db: mongo.Db) => (await marksIn(db).findOne(MARK))?.check

export async function markSecret(db: mongo.Db, secret: string) {
  await marksIn(db).updateOne(MARK, { $set: { check: secretCheck(secret) } }, { upsert: true })
}
