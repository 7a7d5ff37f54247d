// A command that is typed in a shell lacks a secret that only a service manager sets. It would
// then encrypt under another one, and the site could read only a part of its data.
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import type { mongo } from 'mongoose'
import { markedSecret, secretCheck } from '@/features/platform/backup/secret-mark'
import { unseal } from '@/lib/base/seal'
import type { Env } from '@/lib/env'
import { keptSecret, secretFile } from './data-dir'
import { LaunchError } from './errors'

const LINK = /href="[^"]*\/(booking|confirm|unsubscribe)\?token=([\w-]+)/
const LATEST_MAILS = 20

export const secretOf = ({ PAYLOAD_SECRET, DATA_DIR }: Env) =>
  PAYLOAD_SECRET ?? keptSecret(DATA_DIR)

export const secretName = ({ PAYLOAD_SECRET, DATA_DIR }: Env) =>
  PAYLOAD_SECRET ? 'PAYLOAD_SECRET' : `the file ${secretFile(DATA_DIR)}`

/** The data of version 0.1.0 has no mark, but the links in its mail open with one secret only. */
async function opensMailedLinks(db: mongo.Db, secret: string) {
  const mails = await db
    .collection<{ html: string }>('messages')
    .find({ html: LINK }, { projection: { html: 1 }, sort: { _id: -1 }, limit: LATEST_MAILS })
    .toArray()
  // This is how Payload makes the key that it hands to our code.
  const key = { secret: createHash('sha256').update(secret).digest('hex').slice(0, 32) }
  const opens = ({ html }: { html: string }) => {
    const [, purpose = '', token] = LINK.exec(html) ?? []
    return unseal(key, purpose, token) !== undefined
  }
  return !mails.length || mails.some(opens)
}

export async function hasSecretOfData(db: mongo.Db, settings: Env) {
  const secret = secretOf(settings)
  const marked = await markedSecret(db)
  return marked ? marked === secretCheck(secret) : opensMailedLinks(db, secret)
}

export async function refuseOtherSecret(db: mongo.Db, settings: Env) {
  if (await hasSecretOfData(db, settings)) return
  // An owner who sets PAYLOAD_SECRET after the first start may not know that the site had made one.
  const file = secretFile(settings.DATA_DIR)
  const isInFile =
    fs.existsSync(file) && (await hasSecretOfData(db, { ...settings, PAYLOAD_SECRET: undefined }))
  const advice = isInFile
    ? `Its secret is in ${file}. Unset PAYLOAD_SECRET, or set it to that.`
    : 'Set PAYLOAD_SECRET to the one that the site runs with. If it is lost, see "Without the secret" in docs/backups.md.'
  throw new LaunchError(
    `The data was written under another secret than ${secretName(settings)}, so nothing was done. ${advice}`,
  )
}
