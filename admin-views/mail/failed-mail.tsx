import type { ServerProps } from 'payload'
import { isMailSetUp } from '@/features/platform/mail/queue-mail'
import { count } from '@/lib/base/words'
import { ResendAll } from './resend-all'

export async function FailedMail({ payload, user }: ServerProps) {
  const { totalDocs: failed } = await payload.count({
    collection: 'messages',
    where: { status: { equals: 'failed' } },
    overrideAccess: false,
    user,
  })
  return failed && isMailSetUp() ? (
    <div className="ct-stack">
      <p>{count(failed, 'mail has', 'mails have')} failed.</p>
      <ResendAll />
    </div>
  ) : null
}
