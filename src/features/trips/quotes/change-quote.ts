import type { PayloadRequest } from 'payload'
import { Refusal } from '@/lib/base/errors'
import { withLock } from '@/lib/base/lock'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { inTransaction } from '@/lib/db/transaction'
import type { Quote } from '@/payload-types'

/** Runs `work` in a transaction, on a freshly loaded quote. All its versions share one lock. */
export async function withQuote<T>(
  req: PayloadRequest,
  id: unknown,
  work: (quote: Quote) => Promise<T>,
) {
  const { series } = await findOrRefuse(req, 'quotes', id)
  return withLock(`quote ${series}`, () =>
    inTransaction(req, async () => work(await findOrRefuse(req, 'quotes', id))),
  )
}

export const changeQuote = (req: PayloadRequest, { id }: Pick<Quote, 'id'>, data: Partial<Quote>) =>
  req.payload.update({ collection: 'quotes', id, data, depth: 0, req })

/** A program may leave the revision out. */
export function requireRevision(draft: Quote, shown: number | null | undefined) {
  if (shown && shown !== draft.revision)
    throw new Refusal(
      409,
      'This draft has been changed elsewhere since you opened it. Open it again to see how.',
    )
}
