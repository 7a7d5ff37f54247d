import type { PayloadRequest } from 'payload'
import { DAY_MS, now } from '@/lib/base/clock'
import { keyedHash } from '@/lib/base/keyed-hash'
import { sessionOf } from '@/lib/db/transaction'

/** Normalises addresses that reach the same inbox, by removing a `+tag` and Gmail's dots. */
export function inboxOf(email: string) {
  const [local = '', domain = ''] = email.replace(/\+[^@]*@/, '@').split('@')
  return /^(gmail|googlemail)\.com$/.test(domain)
    ? `${local.replaceAll('.', '')}@gmail.com`
    : `${local}@${domain}`
}

type Allowance = { name: string; perDay: number }

type Tally = { _id: string; times: Date[]; expiresAt: Date }

export const tallies = (req: Pick<PayloadRequest, 'payload'>) =>
  req.payload.db.connection.collection<Tally>('mail-allowances')

/**
 * Whether a stranger's request may cause another mail to this address. It counts inside the
 * request's transaction, so that a retry or a rollback does not use the allowance up.
 */
export async function mayMail(req: PayloadRequest, { name, perDay }: Allowance, email: string) {
  const _id = keyedHash(req.payload, name, inboxOf(email))
  const session = await sessionOf(req)
  const at = now()
  const tally = await tallies(req).findOne({ _id }, { session })
  const times = (tally?.times ?? []).filter((time) => at.getTime() - time.getTime() < DAY_MS)
  if (times.length >= perDay) return false
  const update = { times: [...times, at], expiresAt: new Date(at.getTime() + DAY_MS) }
  await tallies(req).updateOne({ _id }, { $set: update }, { session, upsert: true })
  return true
}
