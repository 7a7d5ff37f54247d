import type { CollectionBeforeOperationHook, EmailAdapter, PayloadRequest } from 'payload'
import { button, note, paragraph, siteLink } from '@/features/mail/letter'
import { isMailSetUp, queueMail } from '@/features/mail/queue-mail'
import { Refusal } from '@/lib/errors'
import { enforceLimit, type Limit } from '@/lib/rate-limit'
import { hashStoredToken } from './reset-token'

const RESETS: Limit = { name: 'password-reset', times: 3, minutes: 60 }

/** Runs before the account is looked up, so that its answers are the same for any address. */
export const guardPasswordReset: CollectionBeforeOperationHook = async ({
  args,
  operation,
  req,
}) => {
  if (operation !== 'forgotPassword') return
  if (!isMailSetUp()) {
    throw new Refusal(
      409,
      'This site cannot send mail yet. Ask the owner to set your password, or run "npm run reset-password".',
    )
  }
  await enforceLimit(req.payload, RESETS, String(args.data.email).trim().toLowerCase())
}

/** Payload asks for the mail's HTML inside the transaction that stores the token, so it is queued here. */
export async function queuePasswordMail({
  req,
  token,
  user,
}: { req?: PayloadRequest; token?: string; user?: { email: string } } = {}) {
  if (!req || !user || !token) return ''
  await hashStoredToken(req, token)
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
