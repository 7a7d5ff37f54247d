import type { PayloadRequest } from 'payload'
import { generateCookie, parseCookies } from 'payload/shared'
import { DAY_MS } from '@/lib/base/clock'
import { keyedHash } from '@/lib/base/keyed-hash'
import { withLock } from '@/lib/base/lock'
import { addressOf, countUse, tooManyAttempts, uncountUse, type Limit } from '@/lib/cms/rate-limit'
import { env } from '@/lib/env'
import type { Account } from './store'

const PER_IP: Limit = { name: 'password-address', times: 30, minutes: 15 }
const PER_IP_AND_ACCOUNT: Limit = { name: 'password-pair', times: 10, minutes: 15 }
const KNOWN_BROWSERS: Limit = { name: 'password-browser', times: 10, minutes: 15 }
const ALL_UNKNOWN_IPS: Limit = { name: 'password-strangers', times: 100, minutes: 60 }
/**
 * After this many wrong attempts, each unknown IP address gets only a few, so that a handful of
 * addresses cannot use up the limit that they all share.
 */
const ATTACK_THRESHOLD = 20
const PER_IP_DURING_ATTACK: Limit = { name: 'password-stranger', times: 2, minutes: 60 }
const SIGNED_IN: Limit = { name: 'password-signed-in', times: 10, minutes: 15 }
const CODES: Limit = { name: 'code', times: 5, minutes: 15 }
const CODES_A_DAY: Limit = { name: 'code-day', times: 20, minutes: 24 * 60 }
const RECOVERY_CODES: Limit = { name: 'recovery-code', times: 10, minutes: 15 }

const MAX_KNOWN_IPS = 10

/** Counts the attempt against a limit and returns the count. Throws if the limit is exceeded. */
type Count = (limit: Limit, who: string) => Promise<number>
type Check = () => Promise<boolean>

/**
 * Runs a rate-limited check. The attempt is counted first, so that parallel attempts cannot exceed
 * a limit, and the count is undone unless the attempt was wrong. Attempts with the same `lockName`
 * run one at a time, so that correct attempts never add up to a limit.
 */
const limitedAttempt = (
  { payload }: PayloadRequest,
  lockName: string,
  countAttempt: (count: Count) => Promise<unknown>,
  isRight: Check,
) =>
  withLock(`guess ${lockName}`, async () => {
    const counted: [Limit, string][] = []
    let wrong = false
    try {
      await countAttempt(async (limit, who) => {
        const { uses, retryAfterSeconds } = await countUse(payload, limit, who)
        counted.push([limit, who])
        if (retryAfterSeconds) throw tooManyAttempts(retryAfterSeconds)
        return uses
      })
      wrong = !(await isRight())
      return !wrong
    } finally {
      if (!wrong) await Promise.all(counted.map((use) => uncountUse(payload, ...use)))
    }
  })

/**
 * The key includes the salt and the unlock time, so a new password or an unlock resets the counts.
 */
const accountKey = ({ id, salt, unlockedAt }: Account) => `${id} ${salt} ${unlockedAt ?? ''}`

const addressKey = (req: PayloadRequest) => keyedHash(req.payload, 'known-address', addressOf(req))

export const withThisAddress = (req: PayloadRequest, { knownAddresses }: Account) =>
  [...new Set([addressKey(req), ...(knownAddresses ?? [])])].slice(0, MAX_KNOWN_IPS)

const browserCookie = (req: PayloadRequest, { id }: Account) => ({
  name: `known-browser-${id}`,
  value: keyedHash(req.payload, 'known-browser', id),
})

/**
 * This cookie grants no access. It only gives this browser a rate limit apart from unknown ones.
 */
export const knownBrowserCookie = (req: PayloadRequest, account: Account) =>
  generateCookie<false>({
    ...browserCookie(req, account),
    path: '/api/users/login',
    maxAge: (365 * DAY_MS) / 1000,
    httpOnly: true,
    sameSite: 'Strict',
    secure: env().SITE_URL.startsWith('https:'),
    returnCookieAsObject: false,
  })

function isKnownBrowser(req: PayloadRequest, account: Account) {
  const { name, value } = browserCookie(req, account)
  return parseCookies(req.headers).get(name) === value
}

/**
 * An unknown email is counted like any other, so that the limits do not reveal which accounts
 * exist.
 */
export function limitSignInAttempt(
  req: PayloadRequest,
  email: string,
  account: Account | null,
  isRight: Check,
) {
  const address = addressOf(req)
  const target = account ? accountKey(account) : email
  async function countAttempt(count: Count) {
    const admittedAsKnown =
      account &&
      isKnownBrowser(req, account) &&
      (await count(KNOWN_BROWSERS, target).catch(() => false))
    if (admittedAsKnown) return
    await count(PER_IP, address)
    await count(PER_IP_AND_ACCOUNT, `${address} ${target}`)
    if (account?.knownAddresses?.includes(addressKey(req))) return
    if ((await count(ALL_UNKNOWN_IPS, target)) > ATTACK_THRESHOLD)
      await count(PER_IP_DURING_ATTACK, `${address} ${target}`)
  }
  return limitedAttempt(req, address, countAttempt, isRight)
}

export const limitPasswordAttempt = (req: PayloadRequest, account: Account, isRight: Check) =>
  limitedAttempt(req, account.id, (count) => count(SIGNED_IN, accountKey(account)), isRight)

/**
 * A six-digit code is easy to guess, so attempts are counted for the account, from any IP address.
 */
export function limitCodeAttempt(req: PayloadRequest, account: Account, isRight: Check) {
  async function countAttempt(count: Count) {
    await count(CODES_A_DAY, accountKey(account))
    await count(CODES, accountKey(account))
  }
  return limitedAttempt(req, `code ${account.id}`, countAttempt, isRight)
}

/**
 * Counted by IP address, so that a recovery code still works while someone else is guessing codes.
 */
export const limitRecoveryCodeAttempt = (req: PayloadRequest, isRight: Check) =>
  limitedAttempt(
    req,
    `code ${addressOf(req)}`,
    (count) => count(RECOVERY_CODES, addressOf(req)),
    isRight,
  )
