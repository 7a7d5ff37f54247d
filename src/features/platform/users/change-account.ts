import type {
  CollectionAfterChangeHook,
  CollectionAfterOperationHook,
  CollectionBeforeChangeHook,
  PayloadRequest,
} from 'payload'
import { audit, type AuditCode } from '@/features/platform/audit/record'
import { now } from '@/lib/base/clock'
import { plainEmail } from '@/lib/base/email-address'
import { invalidField } from '@/lib/base/errors'
import { confirmPassword, isPasswordOf } from './check-password'
import { passwordProblem } from './password-rules'
import { findAccount, updateAccount, type Account } from './store'

export const auditAccount = (
  req: PayloadRequest,
  { id, email }: Account,
  what: string,
  code?: AuditCode,
) => audit(req, { action: 'account', code, summary: `${email}: ${what}`, record: id })

export async function requireGoodPassword(password: string, account: Partial<Account>) {
  const problem = await passwordProblem(password, account.email ?? '')
  if (problem) throw invalidField('password', problem)
  if (account.passwordWasPrinted && (await isPasswordOf(account, password)))
    throw invalidField('password', 'Choose a password other than the one that was printed.')
}

/**
 * Runs on every save of a user. Changing a password or email requires the current password of the
 * user who makes the change. A script has no user; it sets `context.passwordIsPrinted` if it prints
 * the new password.
 */
export const guardCredentials: CollectionBeforeChangeHook<Account> = async ({
  data: { currentPassword, ...data },
  operation,
  originalDoc,
  req,
}) => {
  const { password } = data
  const email = (data.email ?? originalDoc?.email)?.trim().toLowerCase()
  const emailChanges = email !== originalDoc?.email
  if (!password && !emailChanges) return data
  if (operation === 'update' && req.user) await confirmPassword(req, currentPassword)
  if (email && emailChanges && (await findAccount(req, { email: { equals: email } })))
    throw invalidField('email', 'Another account has this email address.')
  if (password) await requireGoodPassword(password, { ...originalDoc, email })
  return {
    ...data,
    resetPasswordToken: null,
    ...(password && { passwordWasPrinted: Boolean(req.context.passwordIsPrinted) }),
  }
}

export const auditChanges: CollectionAfterChangeHook<Account> = async ({
  doc: { id },
  operation,
  previousDoc: before,
  req,
}) => {
  // Read the account again, because the request may have selected only some fields.
  const after = await findAccount(req, { id: { equals: id } })
  if (!after) return
  const changes =
    operation === 'create'
      ? [`account created, as ${after.role}`]
      : [
          after.hash !== before.hash && 'password changed',
          after.email !== before.email && `email changed from ${before.email}`,
          after.role !== before.role && `role changed from ${before.role} to ${after.role}`,
        ].filter(Boolean)
  if (changes.length) await auditAccount(req, after, changes.join(', '))
}

/**
 * Resets our count of wrong passwords on unlock. Payload clears only its own count, which is off.
 */
export const forgetWrongGuesses: CollectionAfterOperationHook = async (done) => {
  if (done.operation !== 'unlock') return done.result
  const email = plainEmail(done.args.data.email) ?? ''
  const account = await findAccount(done.req, { email: { equals: email } })
  if (account) {
    await updateAccount(done.req, account, { unlockedAt: now() })
    await auditAccount(done.req, account, 'unlocked')
  }
  return done.result
}
