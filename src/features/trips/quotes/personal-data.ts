import { Types } from 'mongoose'
import type { PayloadRequest } from 'payload'
import { deleteRecords } from '@/lib/cms/erase'
import { wholeRecords, type PersonalData } from '@/lib/cms/personal-data'
import type { Quote } from '@/payload-types'
import { endQuote, whyNotEnd } from './end-quote'
import { isUndecided } from './rules'

/** A booking that was confirmed has its contract, and does not need the quote. */
export async function deleteQuote(req: PayloadRequest, quote: Quote) {
  if (isUndecided(quote)) await endQuote(req, quote, 'withdrawn')
  await deleteRecords(req, 'quotes', { _id: new Types.ObjectId(quote.id) })
}

const quotesOf = (req: PayloadRequest, email: string) =>
  wholeRecords(req, 'quotes', { email: { equals: email } })

export const quoteRecords: PersonalData = {
  label: 'Quotes',
  collection: 'quotes',
  find: quotesOf,
  erase: async (req, email) => {
    const waiting: string[] = []
    for (const quote of await quotesOf(req, email))
      if (isUndecided(quote) && (await whyNotEnd(req, quote)))
        waiting.push('A quote is being paid for, so it stays. Erase again once it is finished.')
      else await deleteQuote(req, quote)
    return waiting
  },
}
