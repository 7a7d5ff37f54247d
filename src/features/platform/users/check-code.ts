import { createHash } from 'node:crypto'
import { Secret, TOTP } from 'otpauth'
import type { PayloadRequest } from 'payload'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { unseal } from '@/lib/base/seal'
import { auditAccount } from './change-account'
import { limitCodeAttempt, limitRecoveryCodeAttempt } from './guess-limits'
import { updateAccount, type Account } from './store'

export const KEY_PURPOSE = 'second-factor'

const UNREADABLE_KEY =
  'Your second factor cannot be read, because the site’s secret has changed. Enter a recovery code, ask an owner to clear it, or run "npm run reset-password -- --clear-second-factor".'

/** People type codes with spaces, hyphens and capitals. */
const normaliseCode = (code: string) => code.replace(/[\s-]/g, '').toLowerCase()

/** The hash is not keyed, so that recovery codes still work if the site's secret is lost. */
export const recoveryHash = (code: string) =>
  createHash('sha256').update(normaliseCode(code)).digest('hex')

/**
 * The 30-second time step of a valid code. The current step and its two neighbours are accepted.
 */
export function timeStepOf(key: string, code: string) {
  const token = normaliseCode(code)
  if (!/^\d{6}$/.test(token)) return undefined
  const timestamp = now().getTime()
  const delta = TOTP.validate({ secret: Secret.fromBase32(key), token, timestamp, window: 1 })
  return delta === null ? undefined : TOTP.counter({ timestamp }) + delta
}

const askForCode = (message: string) =>
  new Refusal(401, message, { needsCode: true, fields: { code: message } })

async function redeemCode(req: PayloadRequest, account: Account, code: string) {
  const key = unseal<string>(req.payload, KEY_PURPOSE, account.secondFactor?.key)
  if (!key) throw askForCode(UNREADABLE_KEY)
  return limitCodeAttempt(req, account, async () => {
    const step = timeStepOf(key, code)
    if (step === undefined) return false
    const unused = { 'secondFactor.lastStep': { $lt: step } }
    if (await updateAccount(req, account, { 'secondFactor.lastStep': step }, unused)) return true
    throw askForCode('This code has been used. Wait for the next one.')
  })
}

const redeemRecoveryCode = (req: PayloadRequest, account: Account, code: string) =>
  limitRecoveryCodeAttempt(req, async () => {
    const unused = { 'secondFactor.recoveryCodes': recoveryHash(code) }
    const redeemed = await updateAccount(req, account, { $pull: unused }, unused)
    if (redeemed) await auditAccount(req, account, 'recovery code used')
    return redeemed
  })

/** Refuses unless the account has no second factor, or `code` is valid and has not been used. */
export async function requireCode(req: PayloadRequest, account: Account, code: string) {
  if (!account.secondFactor?.key) return
  if (!normaliseCode(code)) throw askForCode('Enter the code from your authenticator app.')
  const redeem = normaliseCode(code).length > 6 ? redeemRecoveryCode : redeemCode
  if (!(await redeem(req, account, code))) throw askForCode('This code is not right.')
}
