import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { audit } from '@/features/audit/record'
import { unsubscribeLinks } from '@/features/consent/links'
import { sealContents } from '@/features/mail/contents'
import { renderLetter } from '@/features/mail/letter'
import { freshDelivery, ownAddress, requireMail } from '@/features/mail/queue-mail'
import { countSubscribers } from '@/features/subscribers/queries'
import { now } from '@/lib/clock'
import { Refusal } from '@/lib/errors'
import { findOrRefuse } from '@/lib/find-or-refuse'
import { modelOf } from '@/lib/model'
import { inTransaction, sessionOf } from '@/lib/transaction'
import { count } from '@/lib/words'
import type { Announcement } from '@/payload-types'
import { announcementLetter } from './announcement-letter'

const BATCH = 200
const UNSUBSCRIBE_PAGE = 'https://unsubscribe.invalid/'

/** Fixes the text and the audience as they are now. The job does the rest. */
export async function startAnnouncement(req: PayloadRequest, id: unknown) {
  const { payload } = req
  const announcement = await findOrRefuse(req, 'announcements', id)
  requireMail()
  const { confirmed: total } = await countSubscribers(req)
  if (!total) throw new Refusal(409, 'There are no confirmed subscribers to send it to.')
  const site = await payload.findGlobal({ slug: 'site', depth: 0 })
  const { html, text } = renderLetter(
    site,
    await announcementLetter(payload, announcement, UNSUBSCRIBE_PAGE),
  )
  await inTransaction(req, async () => {
    const { modifiedCount } = await modelOf(payload, 'announcements').updateOne(
      { _id: id, status: 'draft' },
      { status: 'sending', startedAt: now(), total, html, text },
      { session: await sessionOf(req) },
    )
    if (!modifiedCount) throw new Refusal(409, 'This announcement has already been sent.')
    await audit(req, {
      action: 'send',
      summary: `Announcement “${announcement.subject}” to ${count(total, 'subscriber')}`,
      record: announcement.id,
    })
  })
}

export const stopAnnouncement = (req: PayloadRequest, id: unknown) =>
  inTransaction(req, async () => {
    const announcement = await findOrRefuse(req, 'announcements', id)
    if (announcement.status !== 'sending')
      throw new Refusal(409, 'This announcement is not being sent.')
    const session = await sessionOf(req)
    await modelOf(req.payload, 'announcements').updateOne(
      { _id: id },
      { status: 'stopped' },
      { session },
    )
    await modelOf(req.payload, 'messages').updateMany(
      { cause: announcement.id, bulk: true, status: 'queued' },
      { status: 'cancelled', error: 'The announcement was stopped.' },
      { session },
    )
  })

function messageTo(payload: Payload, { id, subject, html, text }: Announcement, to: string) {
  const { page, oneClick } = unsubscribeLinks(payload, to)
  return {
    ...{ to, subject, kind: 'announcement', cause: id, bulk: true },
    ...sealContents(payload, {
      html: (html ?? '').replaceAll(UNSUBSCRIBE_PAGE, page),
      text: (text ?? '').replaceAll(UNSUBSCRIBE_PAGE, page),
      unsubscribeUrl: oneClick,
    }),
    ...freshDelivery(),
  }
}

/** The messages and the place in the list are stored together, so a restart neither skips nor repeats. */
async function queueNextBatch(req: PayloadRequest, id: string) {
  const { payload } = req
  const session = await sessionOf(req)
  const [announcements, messages] = [
    modelOf(payload, 'announcements'),
    modelOf(payload, 'messages'),
  ]
  const announcement = await payload.findByID({
    collection: 'announcements',
    id,
    depth: 0,
    showHiddenFields: true,
    req,
  })
  const waiting = await messages.countDocuments(
    { status: 'queued', bulk: true, cause: id },
    { session },
  )
  if (announcement.status !== 'sending' || waiting >= BATCH) return

  const { lastSubscriber, startedAt } = announcement
  const batch = await modelOf(payload, 'subscribers')
    .find(
      {
        status: 'confirmed',
        confirmedAt: { $lte: startedAt },
        ...(lastSubscriber && { _id: { $gt: lastSubscriber } }),
      },
      { email: 1 },
      { session },
    )
    .sort({ _id: 1 })
    .limit(BATCH)
    .lean()
  if (!batch.length) {
    if (!waiting) await announcements.updateOne({ _id: id }, { status: 'sent' }, { session })
    return
  }
  await announcements.updateOne(
    { _id: id },
    { lastSubscriber: String(batch.at(-1)?._id) },
    { session },
  )
  const replyTo = ownAddress(await payload.findGlobal({ slug: 'site', depth: 0, req }))
  await messages.insertMany(
    batch.map(({ email }) => ({ ...messageTo(payload, announcement, String(email)), replyTo })),
    { session },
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
