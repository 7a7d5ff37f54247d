import type { PayloadRequest } from 'payload'
import { generateCookie, parseCookies } from 'payload/shared'
import { DAY_MS } from '@/lib/base/clock'
import { keyedHash } from '@/lib/base/keyed-hash'
import { withLock } from '@/lib/base/lock'
import { addressOf, countUse, tooManyAttempts, uncountUse, type Limit } from '@/lib/cms/rate-limit'
import { env } from '@/lib/env'
import type { Account } from './store'

const ADDRESS: Limit = { name: 'password-address', times: 30, minutes: 15 }
const ADDRESS_AND_ACCOUNT: Limit = { name: 'password-pair', times: 10, minutes: 15 }
const KNOWN_BROWSERS: Limit = { name: 'password-browser', times: 10, minutes: 15 }
const ALL_STRANGERS: Limit = { name: 'password-strangers', times: 100, minutes: 60 }
/** Past this many guesses, each stranger gets few, so that a handful cannot use up the hundred. */
const UNDER_ATTACK = 20
const STRANGER_IN_ATTACK: Limit = { name: 'password-stranger', times: 2, minutes: 60 }
const SIGNED_IN: Limit = { name: 'password-signed-in', times: 10, minutes: 15 }
const CODES: Limit = { name: 'code', times: 5, minutes: 15 }
const CODES_A_DAY: Limit = { name: 'code-day', times: 20, minutes: 24 * 60 }
const RECOVERY_CODES: Limit = { name: 'recovery-code', times: 10, minutes: 15 }

const KNOWN_ADDRESSES = 10

/** Counts the attempt against a limit, or refuses it. Gives the count so far. */
type Count = (limit: Limit, who: string) => Promise<number>
type Check = () => Promise<boolean>

/**
 * Counts an attempt before it is checked, so that parallel ones cannot pass a limit, and takes the
 * count back unless it was wrong. Those of one `queue` take turns, so that right ones never add up.
 */
const guess = (
  { payload }: PayloadRequest,
  queue: string,
  admit: (count: Count) => Promise<unknown>,
  isRight: Check,
) =>
  withLock(`guess ${queue}`, async () => {
    const counted: [Limit, string][] = []
    let wrong = false
    try {
      await admit(async (limit, who) => {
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

/** A new password has a new salt, so it starts the counts afresh, as an owner's unlock does. */
const targetOf = ({ id, salt, unlockedAt }: Account) => `${id} ${salt} ${unlockedAt ?? ''}`

const addressKey = (req: PayloadRequest) => keyedHash(req.payload, 'known-address', addressOf(req))

export const withThisAddress = (req: PayloadRequest, { knownAddresses }: Account) =>
  [...new Set([addressKey(req), ...(knownAddresses ?? [])])].slice(0, KNOWN_ADDRESSES)

const browserMark = (req: PayloadRequest, { id }: Account) => ({
  name: `known-browser-${id}`,
  value: keyedHash(req.payload, 'known-browser', id),
})

/** It opens nothing: it only keeps this browser's attempts apart from those of strangers. */
export const knownBrowserCookie = (req: PayloadRequest, account: Account) =>
  generateCookie<false>({
    ...browserMark(req, account),
    path: '/api/users/login',
    maxAge: (365 * DAY_MS) / 1000,
    httpOnly: true,
    sameSite: 'Strict',
    secure: env().SITE_URL.startsWith('https:'),
    returnCookieAsObject: false,
  })

function isKnownBrowser(req: PayloadRequest, account: Account) {
  const { name, value } = browserMark(req, account)
  return parseCookies(req.headers).get(name) === value
}

/** An email without an account is counted like any other, so that the limits do not tell it apart. */
export function guessAtSignIn(
  req: PayloadRequest,
  email: string,
  account: Account | null,
  isRight: Check,
) {
  const address = addressOf(req)
  const target = account ? targetOf(account) : email
  async function admit(count: Count) {
    const admittedAsKnown =
      account &&
      isKnownBrowser(req, account) &&
      (await count(KNOWN_BROWSERS, target).catch(() => false))
    if (admittedAsKnown) return
    await count(ADDRESS, address)
    await count(ADDRESS_AND_ACCOUNT, `${address} ${target}`)
    if (account?.knownAddresses?.includes(addressKey(req))) return
    if ((await count(ALL_STRANGERS, target)) > UNDER_ATTACK)
      await count(STRANGER_IN_ATTACK, `${address} ${target}`)
  }
  return guess(req, address, admit, isRight)
}

export const guessOwnPassword = (req: PayloadRequest, account: Account, isRight: Check) =>
  guess(req, account.id, (count) => count(SIGNED_IN, targetOf(account)), isRight)

/** Six digits are few, so these count for the account, wherever they come from. */
export function guessCode(req: PayloadRequest, account: Account, isRight: Check) {
  async function admit(count: Count) {
    await count(CODES_A_DAY, targetOf(account))
    await count(CODES, targetOf(account))
  }
  return guess(req, `code ${account.id}`, admit, isRight)
}

/** Counted by address, so that they still let the user in while someone else guesses codes. */
export const guessRecoveryCode = (req: PayloadRequest, isRight: Check) =>
  guess(req, `code ${addressOf(req)}`, (count) => count(RECOVERY_CODES, addressOf(req)), isRight)
