import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { unsubscribeLinks } from '@/features/platform/consent/links'
import { countQueuedBulkMail } from '@/features/platform/mail/queries'
import { requireMail } from '@/features/platform/mail/queue-mail'
import { cancelBulkMail, queueBulkMail } from '@/features/platform/mail/store'
import { writeMail } from '@/features/platform/mail/write-mail'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { count } from '@/lib/base/words'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { modelOf } from '@/lib/db/model'
import { inTransaction } from '@/lib/db/transaction'
import type { Announcement } from '@/payload-types'
import { announcementValues } from './announcement-letter'
import { EVERYONE, findGroup, recipientIds } from './groups'
import { BATCH, dropRecipients, storeRecipients, nextRecipients } from './recipients'
import { saveLastRecipient, setAnnouncementStatus, startSending } from './store'

const UNSUBSCRIBE_PAGE = 'https://unsubscribe.invalid/'

const GROUP_IS_GONE = 'The tour under “Send to” has been deleted. Choose another group.'
const NOBODY = 'There are no confirmed subscribers to send it to.'

/** Works out what sending a draft would do now, and any problem that prevents it. */
export async function planAnnouncement(payload: Payload, announcement: Announcement) {
  const group = await findGroup(payload, announcement.group ?? EVERYONE)
  const at = now()
  const ids = group ? await recipientIds(payload, group, at) : []
  const { values, problem } = await announcementValues(payload, announcement, UNSUBSCRIBE_PAGE)
  const problems = [!group && GROUP_IS_GONE, problem, !ids.length && NOBODY]
  return { group, at, ids, values, problem: problems.find(Boolean) || undefined }
}

/** The group and count that the screen showed. API callers may leave them out. */
export type Shown = { group?: string; total?: number }

/** Freezes the text and the recipients as they are now. The job does the sending. */
export async function startAnnouncement(req: PayloadRequest, id: unknown, shown: Shown = {}) {
  const { payload } = req
  const announcement = await findOrRefuse(req, 'announcements', id)
  requireMail()
  if (announcement.status !== 'draft')
    throw new Refusal(409, 'This announcement has already been sent.')
  const { group, at, ids, values, problem } = await planAnnouncement(payload, announcement)
  if (problem || !group) throw new Refusal(409, problem ?? GROUP_IS_GONE)
  const total = ids.length
  const recipients = `${count(total, 'subscriber')} (${group.label})`
  if ((shown.group ?? group.value) !== group.value || (shown.total ?? total) !== total)
    throw new Refusal(409, `Nothing was sent: it would now go to ${recipients}. Check it again.`)

  const { html, text } = await writeMail(req, 'announcement', values)
  await inTransaction(req, async () => {
    if (!(await startSending(req, announcement, { startedAt: at, total, html, text })))
      throw new Refusal(409, 'This announcement has just been sent or changed.')
    if (group.value !== EVERYONE) await storeRecipients(req, announcement.id, ids)
    await audit(req, {
      action: 'send',
      summary: `Announcement “${announcement.subject}” to ${recipients}`,
      record: announcement.id,
    })
  })
}

export const stopAnnouncement = (req: PayloadRequest, id: unknown) =>
  inTransaction(req, async () => {
    const announcement = await findOrRefuse(req, 'announcements', id)
    if (announcement.status !== 'sending')
      throw new Refusal(409, 'This announcement is not being sent.')
    await setAnnouncementStatus(req, [announcement.id], 'stopped')
    await cancelBulkMail(req, announcement.id, 'The announcement was stopped.')
  })

function messageTo(payload: Payload, { subject, html, text }: Announcement, to: string) {
  const { page, oneClick } = unsubscribeLinks(payload, to)
  return {
    to,
    subject,
    html: (html ?? '').replaceAll(UNSUBSCRIBE_PAGE, page),
    text: (text ?? '').replaceAll(UNSUBSCRIBE_PAGE, page),
    unsubscribeUrl: oneClick,
  }
}

/**
 * The messages and the list position are saved in one transaction, so a restart neither skips nor
 * repeats anyone.
 */
async function queueNextBatch(req: PayloadRequest, id: string) {
  const { payload } = req
  const announcement = await payload.findByID({
    collection: 'announcements',
    id,
    depth: 0,
    showHiddenFields: true,
    req,
  })
  const waiting = await countQueuedBulkMail(req, id)
  if (announcement.status !== 'sending' || waiting >= BATCH) return

  const next = await nextRecipients(req, announcement)
  if (!next) {
    if (waiting) return
    await setAnnouncementStatus(req, [id], 'sent')
    return dropRecipients(req, id)
  }
  await saveLastRecipient(req, id, next.last)
  await queueBulkMail(
    req,
    id,
    next.found.map(({ email }) => messageTo(payload, announcement, email)),
  )
}

export async function queueAnnouncements(payload: Payload) {
  for (const { _id } of await modelOf(payload, 'announcements')
    .find({ status: 'sending' }, { _id: 1 })
    .lean()) {
    const req = await createLocalReq({}, payload)
    await inTransaction(req, () => queueNextBatch(req, String(_id)))
  }
}
