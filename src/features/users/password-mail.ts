import type { CollectionBeforeOperationHook, EmailAdapter, PayloadRequest } from 'payload'
import { mayMail } from '@/features/mail/flood-guard'
import { button, note, paragraph, siteLink } from '@/features/mail/letter'
import { isMailSetUp, queueMail } from '@/features/mail/queue-mail'
import { Refusal } from '@/lib/errors'

/** Says so, rather than promise a mail that cannot go. */
export const refuseResetWithoutMail: CollectionBeforeOperationHook = ({ operation }) => {
  if (operation === 'forgotPassword' && !isMailSetUp()) {
    throw new Refusal(
      409,
      'This site cannot send mail yet. Ask the owner to set your password, or run "npm run reset-password".',
    )
  }
}

/** Payload asks for the mail's HTML inside the transaction that stores the token, so it is queued here. */
export async function queuePasswordMail({
  req,
  token,
  user,
}: { req?: PayloadRequest; token?: string; user?: { email: string } } = {}) {
  if (!req || !user) return ''
  if (!(await mayMail(req, { name: 'password-reset', perDay: 5 }, user.email))) {
    throw new Refusal(
      429,
      'Too many reset links were asked for today. Use the newest one that you received.',
    )
  }
  await queueMail(
    req,
    { to: user.email, kind: 'account' },
    {
      subject: 'Choose a new password',
      body: [
        paragraph('Someone asked to reset the password of your back office account.'),
        button('Choose a new password', siteLink(`/admin/reset/${token}`)),
        note('The link works for an hour. If you did not ask for it, there is nothing to do.'),
      ],
    },
  )
  return ''
}

/** Payload's only mail is the one above, which is already queued. Without an adapter it would log it. */
export const queuedElsewhere: EmailAdapter = () => ({
  name: 'messages',
  defaultFromAddress: '',
  defaultFromName: '',
  sendEmail: () => Promise.resolve(),
})
