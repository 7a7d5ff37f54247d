import { pbkdf2, timingSafeEqual } from 'node:crypto'
import { promisify } from 'node:util'
import type { PayloadRequest } from 'payload'
import { invalidField } from '@/lib/base/errors'
import { limitPasswordAttempt } from './guess-limits'
import { ownAccount, type Account } from './store'

const STORED_HASH = /^pbkdf2-sha256-v1:([0-9a-f]{64})$/

/**
 * Compares a password with Payload's stored hash, which Payload itself does only at sign-in. It
 * takes the same time whether or not the account exists.
 */
export async function isPasswordOf(account: Partial<Account> | null, password: string) {
  const given = await promisify(pbkdf2)(password, account?.salt ?? '', 600_000, 32, 'sha256')
  const stored = STORED_HASH.exec(account?.hash ?? '')?.[1]
  return stored !== undefined && timingSafeEqual(given, Buffer.from(stored, 'hex'))
}

/** Returns the caller's account if the password is right. A session alone may have been stolen. */
export async function confirmPassword(req: PayloadRequest, password: unknown) {
  if (typeof password !== 'string' || !password)
    throw invalidField('currentPassword', 'Enter your current password to make this change.')
  const account = await ownAccount(req)
  // Skip the slow hash when a transaction is retried.
  if (req.context.confirmedHash === account.hash) return account
  if (!(await limitPasswordAttempt(req, account, () => isPasswordOf(account, password))))
    throw invalidField('currentPassword', 'This is not your current password.')
  req.context.confirmedHash = account.hash
  return account
}
