import { randomBytes } from 'node:crypto'
import type { CollectionAfterReadHook, EmailAdapter, PayloadRequest } from 'payload'
import { siteLink } from '@/features/platform/mail/letter'
import { isMailSetUp, queueMail } from '@/features/platform/mail/queue-mail'
import { HOUR_MS, inMs, now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { keyedHash } from '@/lib/base/keyed-hash'
import { enforceLimit, enforceLimitByAddress, type Limit } from '@/lib/cms/rate-limit'
import { inTransaction } from '@/lib/db/transaction'
import type { Message } from '@/payload-types'
import { auditAccount, requireGoodPassword } from './change-account'
import { requireCode } from './check-code'
import type { Reset } from './schema'
import { openSession } from './sessions'
import { findAccount, updateAccount } from './store'

const FOR_AN_EMAIL: Limit = { name: 'password-reset', times: 3, minutes: 60 }
const FROM_AN_ADDRESS: Limit = { name: 'password-reset-address', times: 20, minutes: 60 }

/**
 * Only a hash is stored. Payload would store the token itself, which a stolen backup would reveal.
 */
const hashOf = (req: PayloadRequest, token: string) => keyedHash(req.payload, 'reset', token)

/** Every refusal comes before the account is looked up, so the answers are the same for any email. */
export async function sendPasswordLink(req: PayloadRequest, email: string) {
  if (!isMailSetUp()) {
    throw new Refusal(
      409,
      'This site cannot send mail yet. Ask the owner to set your password, or run "npm run reset-password".',
    )
  }
  await enforceLimitByAddress(req, FROM_AN_ADDRESS)
  await enforceLimit(req.payload, FOR_AN_EMAIL, email)
  await inTransaction(req, async () => {
    const account = await findAccount(req, { email: { equals: email } })
    if (!account) return
    const token = randomBytes(20).toString('hex')
    const link = { resetPasswordToken: hashOf(req, token), resetPasswordExpiration: inMs(HOUR_MS) }
    await updateAccount(req, account, link)
    await queueMail(req, { to: email }, 'passwordLink', { link: siteLink(`/admin/reset/${token}`) })
  })
}

export const accountOfLink = (req: PayloadRequest, token: string) =>
  findAccount(req, {
    resetPasswordToken: { equals: hashOf(req, token) },
    resetPasswordExpiration: { greater_than: now().toISOString() },
  })

const deadLink = () => new Refusal(403, 'Token is either invalid or has expired.')

/** The link replaces the old password, but the second factor is still required. */
export async function resetPassword(req: PayloadRequest, { token, password, code }: Reset) {
  const account = await accountOfLink(req, token)
  if (!account) throw deadLink()
  // Check the password first, so that a refused password does not use up a code.
  await requireGoodPassword(password, account)
  await requireCode(req, account, code)
  // Ignore any user who is already signed in on this browser.
  req.user = null
  const changed = await inTransaction(req, async () => {
    const current = await accountOfLink(req, token)
    if (!current || current.secondFactor?.key !== account.secondFactor?.key) throw deadLink()
    await req.payload.update({ collection: 'users', id: account.id, data: { password }, req })
    await auditAccount(req, account, 'password link used')
    return findAccount(req, { id: { equals: account.id } })
  })
  if (!changed) throw deadLink()
  return openSession(req, changed, req.t('authentication:passwordResetSuccessfully'))
}

const withoutLink = (body: string) => body.replace(/(\/admin\/reset\/)[0-9a-f]{40}/g, '$1hidden')

/** Otherwise a stolen session could ask for a link, read it under Outgoing mail, and set the password. */
export const hidePasswordLink: CollectionAfterReadHook<Message> = ({ doc, req }) =>
  req.user
    ? { ...doc, text: doc.text && withoutLink(doc.text), html: doc.html && withoutLink(doc.html) }
    : doc

/**
 * An adapter that sends nothing. Payload sends no mail here, but warns at each start without one.
 */
export const queuedElsewhere: EmailAdapter = () => ({
  name: 'messages',
  defaultFromAddress: '',
  defaultFromName: '',
  sendEmail: () => Promise.resolve(),
})
