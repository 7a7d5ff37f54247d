import { pbkdf2, timingSafeEqual } from 'node:crypto'
import { promisify } from 'node:util'
import type { PayloadRequest } from 'payload'
import { invalidField } from '@/lib/base/errors'
import { guessOwnPassword } from './guess-limits'
import { ownAccount, type Account } from './store'

const STORED_HASH = /^pbkdf2-sha256-v1:([0-9a-f]{64})$/

/**
 * Payload stores the hash, but compares one only while it signs a user in.
 * This takes as long without an account as with one.
 */
export async function isPasswordOf(account: Partial<Account> | null, password: string) {
  const given = await promisify(pbkdf2)(password, account?.salt ?? '', 600_000, 32, 'sha256')
  const stored = STORED_HASH.exec(account?.hash ?? '')?.[1]
  return stored !== undefined && timingSafeEqual(given, Buffer.from(stored, 'hex'))
}

/** Refuses unless this is the caller's password, since a session may be a stolen one. Gives their account. */
export async function confirmPassword(req: PayloadRequest, password: unknown) {
  if (typeof password !== 'string' || !password)
    throw invalidField('currentPassword', 'Enter your current password to make this change.')
  const account = await ownAccount(req)
  // A transaction that is tried again need not hash again.
  if (req.context.confirmedHash === account.hash) return account
  if (!(await guessOwnPassword(req, account, () => isPasswordOf(account, password))))
    throw invalidField('currentPassword', 'This is not your current password.')
  req.context.confirmedHash = account.hash
  return account
}
