import { createHash } from 'node:crypto'
import { Secret, TOTP } from 'otpauth'
import type { PayloadRequest } from 'payload'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { unseal } from '@/lib/base/seal'
import { auditAccount } from './change-account'
import { guessCode, guessRecoveryCode } from './guess-limits'
import { updateAccount, type Account } from './store'

export const KEY_PURPOSE = 'second-factor'

const UNREADABLE_KEY =
  'Your second factor cannot be read, because the site’s secret has changed. Enter a recovery code, ask an owner to clear it, or run "npm run reset-password -- --clear-second-factor".'

/** People type codes with spaces, hyphens and capitals. */
const plain = (code: string) => code.replace(/[\s-]/g, '').toLowerCase()

/** Not keyed, so that recovery codes outlive the loss of the site's secret. */
export const recoveryHash = (code: string) => createHash('sha256').update(plain(code)).digest('hex')

/** The half minute that a code belongs to, if it is this one or a neighbour. */
export function stepOf(key: string, code: string) {
  const token = plain(code)
  if (!/^\d{6}$/.test(token)) return undefined
  const timestamp = now().getTime()
  const delta = TOTP.validate({ secret: Secret.fromBase32(key), token, timestamp, window: 1 })
  return delta === null ? undefined : TOTP.counter({ timestamp }) + delta
}

const askForCode = (message: string) =>
  new Refusal(401, message, { needsCode: true, fields: { code: message } })

async function spendCode(req: PayloadRequest, account: Account, code: string) {
  const key = unseal<string>(req.payload, KEY_PURPOSE, account.secondFactor?.key)
  if (!key) throw askForCode(UNREADABLE_KEY)
  return guessCode(req, account, async () => {
    const step = stepOf(key, code)
    if (step === undefined) return false
    const unused = { 'secondFactor.lastStep': { $lt: step } }
    if (await updateAccount(req, account, { 'secondFactor.lastStep': step }, unused)) return true
    throw askForCode('This code has been used. Wait for the next one.')
  })
}

const spendRecoveryCode = (req: PayloadRequest, account: Account, code: string) =>
  guessRecoveryCode(req, async () => {
    const unused = { 'secondFactor.recoveryCodes': recoveryHash(code) }
    const spent = await updateAccount(req, account, { $pull: unused }, unused)
    if (spent) await auditAccount(req, account, 'recovery code used')
    return spent
  })

/** Refuses unless the account has no second factor, or `code` is an unused one of its codes. */
export async function requireCode(req: PayloadRequest, account: Account, code: string) {
  if (!account.secondFactor?.key) return
  if (!plain(code)) throw askForCode('Enter the code from your authenticator app.')
  const spend = plain(code).length > 6 ? spendRecoveryCode : spendCode
  if (!(await spend(req, account, code))) throw askForCode('This code is not right.')
}
