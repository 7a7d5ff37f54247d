import { Banner } from '@payloadcms/ui'
import type { PayloadRequest } from 'payload'
import { replyValues } from '@/features/contacts/inquiries/reply'
import { filesById, listed } from '@/features/platform/files/read-file'
import { isMailSetUp, personalReplyTo } from '@/features/platform/mail/queue-mail'
import type { Inquiry } from '@/payload-types'
import { ReplyForm } from './reply-form'

async function savedAnswers(req: PayloadRequest) {
  const { docs } = await req.payload.find({
    collection: 'saved-answers',
    depth: 0,
    pagination: false,
  })
  const files = await filesById(
    req,
    docs.flatMap(({ attachments }) => attachments ?? []),
  )
  return docs.map(({ id, title, subject, body, attachments }) => ({
    ...{ id, title, subject, body },
    files: files.filter((file) => attachments?.includes(file.id)).map(listed),
  }))
}

export const canReply = ({ email }: Inquiry) => Boolean(email) && isMailSetUp()

export async function Replying({ req, inquiry }: { req: PayloadRequest; inquiry: Inquiry }) {
  if (!inquiry.email)
    return <p className="ct-muted">To reply by mail, add an address under “Correct the details”.</p>
  if (!isMailSetUp())
    return (
      <Banner>
        Mail is not set up, so you cannot reply from here yet. Press their address to write from
        your own mail program.
      </Banner>
    )
  const values = await replyValues(req, inquiry)
  const about = values.tour ? `about ${values.tour}` : `to ${values.company}`
  return (
    <ReplyForm
      id={inquiry.id}
      seen={inquiry.replies?.length ?? 0}
      to={inquiry.email}
      replyTo={(await personalReplyTo(req)) ?? ''}
      subject={inquiry.replies?.at(-1)?.subject ?? `Your inquiry ${about}`}
      values={values}
      answers={await savedAnswers(req)}
    />
  )
}
