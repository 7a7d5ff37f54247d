import type { UIFieldServerProps } from 'payload'
import { MailFrame } from '../panels/mail-frame'

export const MessagePreview = ({ data }: UIFieldServerProps) => (
  <div className="ct-stack">
    {data.kind === 'account' || !data.html ? (
      <p className="ct-muted">This mail holds a sign-in link, so only its recipient can read it.</p>
    ) : (
      <MailFrame html={data.html} />
    )}
  </div>
)
