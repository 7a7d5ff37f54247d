import type { PayloadRequest } from 'payload'
import { modelOf } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'
import type { Announcement } from '@/payload-types'

const announcements = ({ payload }: PayloadRequest) => modelOf(payload, 'announcements')

type Start = { startedAt: Date; total: number; html: string; text: string }

/** Returns false if the draft has been sent or changed since it was read. */
export async function startSending(req: PayloadRequest, draft: Announcement, start: Start) {
  const { modifiedCount } = await announcements(req).updateOne(
    { _id: draft.id, status: 'draft', updatedAt: draft.updatedAt },
    { status: 'sending', ...start },
    await inSession(req),
  )
  return modifiedCount > 0
}

export async function setAnnouncementStatus(
  req: PayloadRequest,
  ids: string[],
  status: Announcement['status'],
) {
  await announcements(req).updateMany({ _id: { $in: ids } }, { status }, await inSession(req))
}

export async function saveLastRecipient(req: PayloadRequest, id: string, lastSubscriber: string) {
  await announcements(req).updateOne({ _id: id }, { lastSubscriber }, await inSession(req))
}
