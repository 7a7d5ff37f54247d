import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { notesIn, replacedData, type Replaced } from '@/features/platform/backup/replaced-data'
import { LAST, openRestore, restores } from '@/features/platform/backup/restore-hold'
import { holdQueuedMail, markAsSent, type SentMail } from '@/features/platform/mail/store'
import { now } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'
import { inTransaction, sessionOf } from '@/lib/db/transaction'
import { listNewPayments } from './ask-providers'
import { carryAccounts } from './carry-accounts'
import { carryBookings } from './carry-bookings'
import {
  carryDeletedSubscribers,
  carryErasures,
  carryUnsubscribes,
  carryWithdrawals,
} from './carry-refusals'
import { markUndoneWork } from './undone-work'

async function holdMail({ payload }: PayloadRequest, replaced: Replaced) {
  await holdQueuedMail(payload)
  await markAsSent(payload, await replaced<SentMail>('messages'))

  const announcements = modelOf(payload, 'announcements')
  const sending = (await announcements.distinct('_id', { status: 'sending' })).map(String)
  await restores(payload).updateOne(LAST, { $addToSet: { announcements: { $each: sending } } })
  await announcements.updateMany({ _id: { $in: sending } }, { status: 'stopped' })
}

/**
 * The first start after a restore, between the migrations and the first request. Each step can be
 * repeated, so a start that is cut short loses nothing.
 */
export async function prepareAfterRestore(payload: Payload) {
  const req = await createLocalReq({}, payload)
  const db = payload.db.connection.getClient().db()
  const restore = await openRestore(req)
  if (!restore) return void (await notesIn(db).deleteMany({}))
  if (restore.preparedAt) return

  const replaced = await replacedData(db)
  const say = async (sentences: string[]) =>
    restores(payload).updateOne(
      LAST,
      { $addToSet: { carried: { $each: sentences } } },
      { session: await sessionOf(req) },
    )
  await holdMail(req, replaced)
  await say(await carryBookings(req, replaced))
  await say(await carryErasures(req, replaced))
  await say(await carryWithdrawals(req, replaced, restore.since))
  await say(await carryDeletedSubscribers(req, replaced))
  await say(await carryUnsubscribes(req, replaced, restore.since))
  // After the erasures, which a marked booking would hold up.
  await say(await markUndoneWork(req, replaced, restore.since))
  const replacedOwnData = (await replaced('users')).length > 0
  // Last, since the accounts are how the notes are known to be about this site.
  await inTransaction(req, async () => {
    await say(await carryAccounts(req, replaced, restore))
    await restores(payload).updateOne(
      LAST,
      { $set: { preparedAt: now(), replacedOwnData } },
      { session: await sessionOf(req) },
    )
    await audit(req, {
      action: 'restore',
      summary: `The archive of ${restore.since.toISOString()}`,
    })
  })
  // Before the site serves, so that seats which were sold since are not on sale for a moment.
  await listNewPayments(payload)
}
