import { Link } from '@payloadcms/ui'
import type { PayloadRequest } from 'payload'
import { filesById, listed } from '@/features/platform/files/read-file'
import { env } from '@/lib/env'
import type { Inquiry, Message } from '@/payload-types'
import { FileLinks } from '../files/file-links'
import { formatMoment } from '../panels/format-moment'
import { Badge, type Tone } from '../panels/panel'

const deliveries: Record<Message['status'], [string, Tone]> = {
  queued: ['On its way', 'plain'],
  sent: ['Sent', 'good'],
  failed: ['Failed', 'bad'],
  held: ['Waiting', 'warning'],
  restored: ['Waiting', 'warning'],
  cancelled: ['Not sent', 'warning'],
}

export async function SentReplies({ req, inquiry }: { req: PayloadRequest; inquiry: Inquiry }) {
  const replies = inquiry.replies ?? []
  if (!replies.length) return null
  const { docs: mails } = await req.payload.find({
    collection: 'messages',
    where: { id: { in: replies.map(({ message }) => message) } },
    select: { status: true },
    pagination: false,
  })
  const files = await filesById(
    req,
    replies.flatMap((reply) => reply.files ?? []),
  )
  return (
    <ul className="ct-thread">
      {replies.map((reply) => {
        const mail = mails.find(({ id }) => id === reply.message)
        return (
          <li key={reply.id}>
            <div className="ct-row">
              <b>{reply.subject}</b>
              {mail && (
                <Link href={`/admin/collections/messages/${mail.id}`} prefetch={false}>
                  <Badge tone={deliveries[mail.status][1]}>{deliveries[mail.status][0]}</Badge>
                </Link>
              )}
            </div>
            <p className="ct-muted">
              {formatMoment(reply.at, env().TIME_ZONE)} · from {reply.by} to {reply.to}
            </p>
            <p className="ct-words">{reply.body}</p>
            <FileLinks files={files.filter(({ id }) => reply.files?.includes(id)).map(listed)} />
          </li>
        )
      })}
    </ul>
  )
}
