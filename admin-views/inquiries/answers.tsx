import { Banner } from '@payloadcms/ui'
import type { PayloadRequest, UIFieldServerProps } from 'payload'
import { replyValues } from '@/features/contacts/inquiries/reply'
import { filesById, listed } from '@/features/platform/files/read-file'
import { isMailSetUp, personalReplyTo } from '@/features/platform/mail/queue-mail'
import { quotesWhere } from '@/features/trips/quotes/queries'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import type { Inquiry } from '@/payload-types'
import { FollowSaves } from '../bookings/follow-saves'
import { LinkButton } from '../panels/link-button'
import { Panel } from '../panels/panel'
import { QuoteList } from '../quotes/quote-list'
import { ReplyForm } from './reply-form'
import { SentReplies } from './sent-replies'
import '../quotes/quotes.css'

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

async function Replying({ req, inquiry }: { req: PayloadRequest; inquiry: Inquiry }) {
  if (!inquiry.email) return <p className="ct-muted">To reply by mail, add an address and save.</p>
  if (!isMailSetUp())
    return <Banner>Mail is not set up, so you cannot reply from here yet. Set SMTP_URL.</Banner>
  const values = await replyValues(req, inquiry)
  const about = values.tour ? `about ${values.tour}` : `to ${values.company}`
  return (
    <ReplyForm
      id={inquiry.id}
      to={inquiry.email}
      replyTo={(await personalReplyTo(req)) ?? ''}
      subject={inquiry.replies?.at(-1)?.subject ?? `Your inquiry ${about}`}
      values={values}
      answers={await savedAnswers(req)}
    />
  )
}

/** What staff have sent in answer to an inquiry, and the ways to answer it. */
export async function InquiryAnswers({ id, req }: UIFieldServerProps) {
  if (!id) return null
  const inquiry = await findOrRefuse(req, 'inquiries', id)
  const quotes = await quotesWhere(req, { inquiry: { equals: id } })
  return (
    <div className="ct-stack ct-answering">
      <FollowSaves renderedAt={inquiry.updatedAt} />
      <Panel title="Replies">
        <SentReplies {...{ req, inquiry }} />
        <Replying {...{ req, inquiry }} />
      </Panel>
      <Panel title="Quotes">
        <QuoteList quotes={quotes} />
        <div className="ct-row">
          <LinkButton label="Write a quote" href={`/admin/quote?inquiry=${id}`} />
        </div>
      </Panel>
    </div>
  )
}
