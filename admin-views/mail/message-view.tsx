import { Banner } from '@payloadcms/ui'
import { UNREADABLE } from '@/features/platform/mail/contents'
import { count } from '@/lib/base/words'
import type { Message } from '@/payload-types'
import { ActionButton } from '../panels/action-button'
import { MailFrame } from '../panels/mail-frame'
import { Panel } from '../panels/panel'
import { KnownFacts, momentOf, Standing } from '../records/parts'
import { recordView } from '../records/record-view'
import { StatusBadge } from '../records/status-badge'

const nextSteps = ({ sentAt, nextAttemptAt }: Message): Record<Message['status'], string> => ({
  queued: `It is on its way. The next try is on ${momentOf(nextAttemptAt)}.`,
  sent: `Your mail server took it${sentAt ? ` on ${momentOf(sentAt)}` : ''}.`,
  failed: 'It could not be delivered. Check the address, or try again.',
  held: 'Mail was not set up when it was written. It goes only if you resend it.',
  restored: 'It waits until the owner has checked the restore.',
  cancelled: 'It no longer applied when its turn came, so it was not sent.',
})

const attachmentsOf = ({ attachments }: Message) =>
  attachments
    ?.map(({ filename, contentType }) =>
      contentType.startsWith('text/calendar') ? 'A calendar entry' : filename,
    )
    .join(', ')

export const MessageView = recordView('messages', async (req, message) => {
  const { id, status, to, html } = message
  return {
    title: message.subject,
    body: (
      <>
        <Standing
          badges={<StatusBadge req={req} slug="messages" status={status} />}
          next={nextSteps(message)[status]}
        >
          <ActionButton
            label="Resend"
            path={`/api/messages/${id}/resend`}
            question={
              status === 'sent' ? `This mail has already gone. Send it to ${to} again?` : undefined
            }
          />
        </Standing>
        <Panel title="Details">
          <KnownFacts
            facts={{
              To: to,
              'Answers go to': message.replyTo,
              Written: momentOf(message.createdAt),
              Attached: attachmentsOf(message),
              Problem: message.error,
            }}
          />
        </Panel>
        {html ? <MailFrame html={html} /> : <Banner type="error">{UNREADABLE}</Banner>}
        <details className="ct-earlier">
          <summary>As plain text</summary>
          <p className="ct-words">{message.text}</p>
        </details>
        <details className="ct-earlier">
          <summary>To trace it with your mail provider</summary>
          <KnownFacts
            facts={{ 'Message-ID': message.messageId, Tried: count(message.attempts, 'time') }}
          />
        </details>
      </>
    ),
  }
})
