import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { notesIn } from '@/features/platform/backup/replaced-data'
import { LAST, openRestore, restores } from '@/features/platform/backup/restore-hold'
import { cancelHeldMail, releaseHeldMail } from '@/features/platform/mail/store'
import { now } from '@/lib/base/clock'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { count } from '@/lib/base/words'
import { modelOf } from '@/lib/db/model'
import { inTransaction, sessionOf } from '@/lib/db/transaction'
import { mailGroups, reviewOf, type MailGroup } from './review'

type Decision = { shown: string } & Partial<Record<MailGroup, 'send' | 'drop'>>

/** Lifts the hold, if everything is still as the owner was shown it. */
export async function confirmRestore(req: PayloadRequest, decision: Decision) {
  const { payload } = req
  await inTransaction(req, async () => {
    const session = await sessionOf(req)
    const restore = await openRestore(req)
    if (!restore) throw new Refusal(409, 'The restore has been confirmed already.')
    const { providers, mail, refunds, announcements, shown } = await reviewOf(req, restore)
    const silent = providers.asked.find(({ done }) => !done)
    if (silent)
      throw new Refusal(409, `${silent.label} has not told us everything yet, so the hold stays.`)
    if (shown !== decision.shown)
      throw new Refusal(409, 'Something has changed since this was shown. Look through it again.')

    await restores(payload).updateOne(LAST, { $set: { confirmedAt: now() } }, { session })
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
      await modelOf(payload, 'announcements').updateMany(
        { _id: { $in: restore.announcements } },
        { status: 'sending' },
        { session },
      )
    const released = refunds.filter(({ status }) => status === 'requested').length
    await audit(req, {
      action: 'restore',
      summary: [`Confirmed the restore: ${count(released, 'refund')} released`, ...decided].join(
        ', ',
      ),
    })
  })
  await notesIn(payload.db.connection.getClient().db()).deleteMany({})
}
