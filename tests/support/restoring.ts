import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { askProviders } from '@/features/office/after-restore/ask-providers'
import { prepareAfterRestore } from '@/features/office/after-restore/prepare'
import { reviewOf } from '@/features/office/after-restore/review'
import { lastRestore } from '@/features/platform/backup/restore-hold'
import { writeArchive } from '@/features/platform/backup/write-archive'
import { env } from '@/lib/env'
import { openMedia } from '@/providers/media/store'
import { loadArchive } from '../../scripts/backup/load-archive'
import { readArchive } from '../../scripts/backup/read-archive'
import { asOwner, CLERK, newRequest, shop, STAFF_INBOX } from './shop'

export function newFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'concrete-trails-archives-'))
  onTestFinished(() => fs.rmSync(folder, { recursive: true }))
  return folder
}

export const database = () => shop.payload.db.connection.getClient().db()

/**
 * Drops the indexes that only make queries quicker, since building them is most of a restore's
 * time. `backup.test.ts` checks that a restore brings back every index.
 */
export async function dropQueryIndexes() {
  for (const collection of await database().collections())
    for (const { name, unique, expireAfterSeconds } of await collection.indexes())
      if (name !== '_id_' && !unique && expireAfterSeconds === undefined)
        await collection.dropIndex(name)
}

/** The shop as the backup code needs it, with its own photo folder instead of the shared site's. */
export const shopSite = (MEDIA_DIR = newFolder()) => ({
  client: shop.payload.db.connection.getClient(),
  media: openMedia({ ...env(), MEDIA_DIR }),
  secret: shop.payload.config.secret,
})

let signedIn = []

/**
 * Backs up the shop. `load` does what `npm run restore` does, and `restore` also runs the steps of
 * the next start.
 */
export async function backUp() {
  const [site, folder] = [shopSite(), newFolder()]
  signedIn = await database()
    .collection('users')
    .find({ email: { $in: [STAFF_INBOX, CLERK] } })
    .toArray()
  await writeArchive(site, `${folder}/archive`)
  const manifest = await readArchive(`${folder}/archive`, folder)
  async function load({ withoutSecret = false, media = site.media } = {}) {
    // Queued webhooks are dropped, as if the site had acknowledged them before the restore.
    for (const name of ['stripe', 'paypal'] as const) await shop[name].setWebhooks('drop')
    return loadArchive(database(), media, { manifest, folder, withoutSecret })
  }
  async function restore() {
    await load()
    await start()
  }
  return { load, restore, media: site.media }
}

export async function start() {
  await prepareAfterRestore(shop.payload)
  await askProviders(shop.payload)
  // A restore may sign everyone out. These sessions are put back, so that the tests can continue.
  for (const { email, sessions } of signedIn)
    await database().collection('users').updateOne({ email }, { $set: { sessions } })
}

export async function review() {
  const req = await newRequest()
  const restore = await lastRestore(req)
  return { ...restore, ...(await reviewOf(req, restore)) }
}

export const confirm = async (decision = {}) =>
  asOwner('POST', '/after-restore/confirm', { shown: (await review()).shown, ...decision })

export async function liftHold(choice = 'drop') {
  const { status, text } = await confirm({
    letters: choice,
    reminders: choice,
    announcements: choice,
  })
  expect(status, text).toBe(200)
}
