import { randomBytes } from 'node:crypto'
import { Secret, TOTP } from 'otpauth'
import type { PayloadRequest } from 'payload'
import QRCode from 'qrcode'
import { HOUR_MS, inMs, now } from '@/lib/base/clock'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { seal, unseal } from '@/lib/base/seal'
import { FIRST_STEPS } from '@/lib/cms/access'
import { inTransaction } from '@/lib/db/transaction'
import { auditAccount } from './change-account'
import { KEY_PURPOSE, recoveryHash, timeStepOf } from './check-code'
import { confirmPassword } from './check-password'
import { otherSessions } from './sessions'
import { ownAccount, updateAccount, type Account } from './store'

const SET_UP_PURPOSE = 'second-factor-set-up'
const RECOVERY_CODES = 10
const HAS_KEY = { 'secondFactor.key': { $ne: null } }

/**
 * The browser holds this until the first code is entered, so an abandoned set-up changes nothing.
 */
type SetUp = { key: string; salt: Account['salt']; until: number }

const alreadySetUp = () =>
  new Refusal(409, 'You already have a second factor. Turn it off before you set up another.')

/** Each code has 80 random bits, too many to recover from a stolen hash. */
const newRecoveryCodes = () =>
  Array.from({ length: RECOVERY_CODES }, () =>
    randomBytes(10)
      .toString('hex')
      .replace(/.{5}(?!$)/g, '$&-'),
  )

export async function startSetUp(req: PayloadRequest, currentPassword: string) {
  if (req.user?.mustFirst === 'change-password')
    throw new Refusal(403, FIRST_STEPS['change-password'])
  const { email, salt, secondFactor } = await confirmPassword(req, currentPassword)
  if (secondFactor?.key) throw alreadySetUp()
  const { name } = await req.payload.findGlobal({ slug: 'site', select: { name: true } })
  const secret = new Secret()
  const uri = new TOTP({ issuer: name, label: email, secret }).toString()
  const setUp: SetUp = { key: secret.base32, salt, until: inMs(HOUR_MS).getTime() }
  return {
    setUp: seal(req.payload, SET_UP_PURPOSE, setUp),
    key: secret.base32,
    uri,
    qrCode: await QRCode.toDataURL(uri, { scale: 6 }),
  }
}

export type StartedSetUp = Awaited<ReturnType<typeof startSetUp>>

export const finishSetUp = (req: PayloadRequest, sealed: string, code: string) =>
  inTransaction(req, async () => {
    const account = await ownAccount(req)
    const setUp = unseal<SetUp>(req.payload, SET_UP_PURPOSE, sealed)
    // The salt ties the set-up to this account, and to the password that was confirmed.
    if (!setUp || setUp.salt !== account.salt || setUp.until < now().getTime())
      throw new Refusal(409, 'This set-up has expired. Reload the page and start again.')
    if (account.secondFactor?.key) throw alreadySetUp()
    const lastStep = timeStepOf(setUp.key, code)
    if (lastStep === undefined)
      throw fieldRefusal(
        'code',
        'This code is not right. Check that your phone shows the correct time.',
      )
    const recoveryCodes = newRecoveryCodes()
    const key = seal(req.payload, KEY_PURPOSE, setUp.key)
    await updateAccount(req, account, {
      $set: { secondFactor: { key, lastStep, recoveryCodes: recoveryCodes.map(recoveryHash) } },
      $pull: otherSessions(req),
    })
    await auditAccount(req, account, 'second factor set up')
    return { recoveryCodes }
  })

export const renewRecoveryCodes = (req: PayloadRequest, currentPassword: string) =>
  inTransaction(req, async () => {
    const account = await confirmPassword(req, currentPassword)
    const recoveryCodes = newRecoveryCodes()
    const update = { 'secondFactor.recoveryCodes': recoveryCodes.map(recoveryHash) }
    if (!(await updateAccount(req, account, update, HAS_KEY)))
      throw new Refusal(409, 'You have no second factor. Reload the page.')
    await auditAccount(req, account, 'recovery codes renewed')
    return { recoveryCodes }
  })

/** Also ends the account's other sessions, because one of them may be on a lost phone. */
export const clearSecondFactor = (req: PayloadRequest, account: Account) =>
  inTransaction(req, async () => {
    const update = { $unset: { secondFactor: '' }, $pull: otherSessions(req) }
    if (await updateAccount(req, account, update, HAS_KEY))
      await auditAccount(req, account, 'second factor cleared', 'second-factor-cleared')
  })
