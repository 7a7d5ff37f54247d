import { Banner } from '@payloadcms/ui'
import { isMailSetUp } from '@/features/platform/mail/queue-mail'

export const NoMailNotice = () =>
  !isMailSetUp() && (
    <Banner type="error">
      Mail is not set up, so nobody can confirm a signup yet. Until it is, visitors can get free
      downloads only.
    </Banner>
  )
