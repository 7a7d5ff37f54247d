import type { UIFieldServerProps } from 'payload'
import { MailFrame } from '../panels/mail-frame'

export const MessagePreview = ({ data }: UIFieldServerProps) => (
  <div className="ct-stack">
    <MailFrame html={data.html} />
  </div>
)
