import { Banner } from '@payloadcms/ui'
import type { ServerProps } from 'payload'
import { describePause } from '@/features/platform/mail/pause'
import { isMailSetUp } from '@/features/platform/mail/queue-mail'
import { env } from '@/lib/env'
import { PauseNotice } from './pause-notice'

export const MailNotice = async ({ payload }: Pick<ServerProps, 'payload'>) =>
  isMailSetUp() ? (
    <PauseNotice pause={await describePause(payload)} timeZone={env().TIME_ZONE} />
  ) : (
    <Banner type="error">
      Mail is not set up, so nothing is sent: each mail waits under People → Outgoing mail, where
      you can read it. Settings → System test tells the owner how to set it up. Mail from before
      then goes only if you resend it.
    </Banner>
  )
