import type { mongo } from 'mongoose'
import type { PayloadRequest } from 'payload'
import type { Replaced } from '@/features/platform/backup/replaced-data'
import { withQuote } from '@/features/trips/quotes/change-quote'
import { endQuote, whyNotEnd } from '@/features/trips/quotes/end-quote'
import { quotesWhere } from '@/features/trips/quotes/queries'
import { UNDECIDED } from '@/features/trips/quotes/rules'
import { count } from '@/lib/base/words'
import type { Quote } from '@/payload-types'

type Decided = Pick<Quote, 'status'> & { _id: mongo.ObjectId }

/**
 * Ends the quotes that were decided since the backup, so that their links do not sell them again.
 * One that was accepted is left alone if the archive has its booking, which the payment confirms.
 */
export async function carryQuotes(req: PayloadRequest, replaced: Replaced) {
  const later = new Map((await replaced<Decided>('quotes')).map((q) => [String(q._id), q.status]))
  let ended = 0
  for (const { id, booking } of await quotesWhere(req, { status: { in: UNDECIDED } })) {
    const status = later.get(id)
    if (!status || (status === 'accepted' && booking)) continue
    ended += await withQuote(req, id, async (quote) => {
      if (await whyNotEnd(req, quote)) return 0
      await endQuote(req, quote, status === 'replaced' ? status : 'withdrawn')
      return 1
    })
  }
  return ended ? [`${count(ended, 'quote stays', 'quotes stay')} closed.`] : []
}
