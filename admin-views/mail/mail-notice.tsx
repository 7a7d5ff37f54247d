import { Banner } from '@payloadcms/ui'
import { isMailSetUp } from '@/features/mail/queue-mail'

export const MailNotice = () =>
  isMailSetUp() ? null : (
    <Banner type="error">
      Mail is not set up, so nothing is sent: each mail waits under Messages, where you can read it.
      Set SMTP_URL and restart the site. Mail from before then goes only if you resend it.
    </Banner>
  )
