import type { Payload, PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { Refusal } from '@/lib/base/errors'
import { count } from '@/lib/base/words'
import { inTransaction, sessionOf } from '@/lib/db/transaction'
import { countExpired } from './expired'
import { DEFAULT_MONTHS, kinds, retained, type ByKind } from './rules'

/**
 * Stored outside Payload, so that no route can shorten a retention time without the preview's
 * counts. Until this record exists, nothing is deleted.
 */
type Stored = { _id: 'times'; months: ByKind; revision: number }

const stored = (payload: Payload) => payload.db.connection.collection<Stored>('retention')

export async function retentionTimes(req: PayloadRequest) {
  const times = await stored(req.payload).findOne(
    { _id: 'times' },
    { session: await sessionOf(req) },
  )
  return {
    months: times?.months ?? DEFAULT_MONTHS,
    revision: times?.revision ?? 0,
    isInForce: Boolean(times),
  }
}

export type RetentionTimes = Awaited<ReturnType<typeof retentionTimes>>

/** `counts` is the number of records that the preview said these times would delete now. */
type Agreement = { months: ByKind; counts: ByKind; revision?: number }

export async function setRetentionTimes(req: PayloadRequest, { months, ...shown }: Agreement) {
  const counts = await countExpired(req, months)
  if (kinds.some((kind) => counts[kind] > shown.counts[kind]))
    throw new Refusal(409, 'More would be deleted than was shown. Look at the counts again.', {
      counts,
    })
  await inTransaction(req, async () => {
    const { revision, isInForce, months: before } = await retentionTimes(req)
    if (isInForce && kinds.every((kind) => before[kind] === months[kind])) return
    if ((shown.revision ?? revision) !== revision)
      throw new Refusal(409, 'Someone else has changed these times. Reload the page to see them.')
    await stored(req.payload).updateOne(
      { _id: 'times' },
      { $set: { months, revision: revision + 1 } },
      { upsert: true, session: await sessionOf(req) },
    )
    const times = kinds.map((kind) => `${retained[kind].words[1]} ${count(months[kind], 'month')}`)
    await audit(req, { action: 'retention', summary: `Keep ${times.join(', ')}` })
  })
}
