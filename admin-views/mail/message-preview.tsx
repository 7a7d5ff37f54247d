import { Banner } from '@payloadcms/ui'
import type { UIFieldServerProps } from 'payload'
import { UNREADABLE } from '@/features/platform/mail/contents'
import { MailFrame } from '../panels/mail-frame'

export const MessagePreview = ({ data }: UIFieldServerProps) => (
  <div className="ct-stack">
    {data.html ? <MailFrame html={data.html} /> : <Banner type="error">{UNREADABLE}</Banner>}
  </div>
)
