import type { UIFieldServerProps } from 'payload'
import { ActionButton } from '../panels/action-button'

export const MessageActions = ({ id, data }: UIFieldServerProps) => (
  <div className="ct-stack">
    <ActionButton
      label="Resend"
      path={`/api/messages/${id}/resend`}
      question={
        data.status === 'sent'
          ? `This mail has already gone. Send it to ${data.to} again?`
          : undefined
      }
    />
  </div>
)
