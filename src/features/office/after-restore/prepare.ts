import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { setAnnouncementStatus } from '@/features/marketing/announcements/store'
import { audit } from '@/features/platform/audit/record'
import { deleteNotes, replacedData, type Replaced } from '@/features/platform/backup/replaced-data'
import { openRestore, updateLastRestore } from '@/features/platform/backup/restore-hold'
import { holdQueuedMail, markAsSent, type SentMail } from '@/features/platform/mail/store'
import { now } from '@/lib/base/clock'
import { databaseOf, modelOf } from '@/lib/db/model'
import { inTransaction } from '@/lib/db/transaction'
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

async function holdMail(req: PayloadRequest, replaced: Replaced) {
  const { payload } = req
  await holdQueuedMail(payload)
  await markAsSent(payload, await replaced<SentMail>('messages'))

  const announcements = modelOf(payload, 'announcements')
  const sending = (await announcements.distinct('_id', { status: 'sending' })).map(String)
  await updateLastRestore(req, { $addToSet: { announcements: { $each: sending } } })
  await setAnnouncementStatus(req, sending, 'stopped')
}

/**
 * The first start after a restore, between the migrations and the first request. Each step can be
 * repeated, so a start that is cut short loses nothing.
 */
export async function prepareAfterRestore(payload: Payload) {
  const req = await createLocalReq({}, payload)
  const db = databaseOf(payload)
  const restore = await openRestore(req)
  if (!restore) return deleteNotes(db)
  if (restore.preparedAt) return

  const replaced = await replacedData(db)
  const say = (sentences: string[]) =>
    updateLastRestore(req, { $addToSet: { carried: { $each: sentences } } })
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
    await updateLastRestore(req, { $set: { preparedAt: now(), replacedOwnData } })
    await audit(req, {
      action: 'restore',
      summary: `The archive of ${restore.since.toISOString()}`,
    })
  })
  // Before the site serves, so that seats which were sold since are not on sale for a moment.
  await listNewPayments(payload)
}
