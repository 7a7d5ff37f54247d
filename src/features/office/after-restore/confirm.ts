import type { PayloadRequest } from 'payload'
import { setAnnouncementStatus } from '@/features/marketing/announcements/store'
import { audit } from '@/features/platform/audit/record'
import { deleteNotes } from '@/features/platform/backup/replaced-data'
import { openRestore, updateLastRestore } from '@/features/platform/backup/restore-hold'
import { cancelHeldMail, releaseHeldMail } from '@/features/platform/mail/store'
import { now } from '@/lib/base/clock'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { count } from '@/lib/base/words'
import { databaseOf } from '@/lib/db/model'
import { inTransaction } from '@/lib/db/transaction'
import { mailGroups, reviewOf, type MailGroup } from './review'

type Decision = { shown: string } & Partial<Record<MailGroup, 'send' | 'drop'>>

/** Lifts the hold, unless something has changed since the owner saw the review. */
export async function confirmRestore(req: PayloadRequest, decision: Decision) {
  const { payload } = req
  await inTransaction(req, async () => {
    const restore = await openRestore(req)
    if (!restore) throw new Refusal(409, 'The restore has been confirmed already.')
    const { providers, mail, refunds, announcements, shown } = await reviewOf(req, restore)
    const unfinished = providers.asked.find(({ done }) => !done)
    if (unfinished)
      throw new Refusal(
        409,
        `${unfinished.label} has not told us everything yet, so the hold stays.`,
      )
    if (shown !== decision.shown)
      throw new Refusal(409, 'Something has changed since this was shown. Look through it again.')

    await updateLastRestore(req, { $set: { confirmedAt: now() } })
    const decided = []
    for (const { group, label, total } of mail) {
      if (!total && !(group === 'announcements' && announcements.length)) continue
      const choice = decision[group]
      if (!choice) throw fieldRefusal(group, `Choose what happens to: ${label}.`)
      const held = { kind: mailGroups[group].kind }
      if (choice === 'send') await releaseHeldMail(req, held)
      else await cancelHeldMail(req, held, 'The owner dropped it after a restore.')
      decided.push(`${count(total, 'mail')} ${choice === 'send' ? 'sent' : 'dropped'}`)
    }
    if (decision.announcements === 'send')
      await setAnnouncementStatus(req, restore.announcements, 'sending')
    const released = refunds.filter(({ status }) => status === 'requested').length
    await audit(req, {
      action: 'restore',
      summary: [`Confirmed the restore: ${count(released, 'refund')} released`, ...decided].join(
        ', ',
      ),
    })
  })
  await deleteNotes(databaseOf(payload))
}
