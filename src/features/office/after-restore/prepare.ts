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
import { carryGuideLinks } from './carry-guide-links'
import { carryInvoices } from './carry-invoices'
import { carryQuotes } from './carry-quotes'
import { carryMessages } from './carry-messages'
import {
  carryDeletedSubscribers,
  carryErasures,
  carryUnsubscribes,
  carryWithdrawals,
} from './carry-refusals'
import { carryHiddenReviews } from './carry-reviews'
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
 * Runs at the first start after a restore, after the migrations and before the first request. Each
 * step is safe to repeat, so an interrupted start loses nothing.
 */
export async function prepareAfterRestore(payload: Payload) {
  const req = await createLocalReq({}, payload)
  const db = databaseOf(payload)
  const restore = await openRestore(req)
  if (!restore) return deleteNotes(db)
  if (restore.preparedAt) return

  const replaced = await replacedData(db)
  const addToReport = (sentences: string[]) =>
    updateLastRestore(req, { $addToSet: { carried: { $each: sentences } } })
  await holdMail(req, replaced)
  await addToReport(await carryBookings(req, replaced))
  await addToReport(await carryGuideLinks(req, replaced))
  await addToReport(await carryInvoices(req, replaced))
  await addToReport(await carryQuotes(req, replaced))
  await addToReport(await carryMessages(req, replaced, restore))
  await addToReport(await carryErasures(req, replaced))
  await addToReport(await carryWithdrawals(req, replaced, restore.since))
  await addToReport(await carryHiddenReviews(req, replaced))
  await addToReport(await carryDeletedSubscribers(req, replaced))
  await addToReport(await carryUnsubscribes(req, replaced, restore.since))
  // This follows the erasures, because a booking that is flagged for attention cannot be erased.
  await addToReport(await markUndoneWork(req, replaced, restore.since))
  const replacedOwnData = (await replaced('users')).length > 0
  // Accounts come last, because they are how we check that the replaced data belongs to this site.
  await inTransaction(req, async () => {
    await addToReport(await carryAccounts(req, replaced, restore))
    await updateLastRestore(req, { $set: { preparedAt: now(), replacedOwnData } })
    await audit(req, {
      action: 'restore',
      summary: `The archive of ${restore.since.toISOString()}`,
    })
  })
  // Done before the site takes requests, so that seats sold since the backup are never on sale.
  await listNewPayments(payload)
}
