import type { PayloadRequest, Where } from 'payload'
import { mayMail } from '@/features/platform/mail/flood-guard'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { keyedHash } from '@/lib/base/keyed-hash'
import { withLock } from '@/lib/base/lock'
import { addressOf } from '@/lib/cms/rate-limit'
import { HOLDING } from './rules'

const HOLDS_AT_ONCE = 3
const MAILS_A_DAY = { fromOneVisitor: 3, total: 12 }

export const visitorOf = (req: PayloadRequest) => keyedHash(req.payload, 'visitor', addressOf(req))

/**
 * Transactions on different departures do not conflict, so without this lock a visitor's
 * simultaneous holds would not count each other towards the limit.
 */
export const oneHoldAtATime = <T>(req: PayloadRequest, work: () => Promise<T>) =>
  withLock(`visitor ${visitorOf(req)}`, work)

async function refuseTooManyHolds(req: PayloadRequest, whose: Where) {
  const where: Where = { ...whose, status: { in: HOLDING }, holdUntil: { greater_than: now() } }
  const { totalDocs } = await req.payload.db.count({ collection: 'bookings', where, req })
  if (totalDocs >= HOLDS_AT_ONCE)
    throw new Refusal(
      429,
      'You already have seats on hold. Please pay for those, or wait until they lapse.',
    )
}

export const refuseHoarding = (req: PayloadRequest, visitor: string) =>
  refuseTooManyHolds(req, { visitor: { equals: visitor } })

/** Anyone can type an email, so only the holds that its owner has confirmed count against it. */
export const refuseHoardingByEmail = (req: PayloadRequest, email: string) =>
  refuseTooManyHolds(req, { email: { equals: email }, addressConfirmedAt: { exists: true } })

/**
 * Rate-limits mails that ask to confirm an email address. The lower limit for each visitor stops
 * one stranger from using up the allowance of the address's owner.
 */
export const mayAskToConfirm = async (req: PayloadRequest, name: string, email: string) =>
  (await mayMail(
    req,
    { name: `${name} ${visitorOf(req)}`, perDay: MAILS_A_DAY.fromOneVisitor },
    email,
  )) && mayMail(req, { name, perDay: MAILS_A_DAY.total }, email)
