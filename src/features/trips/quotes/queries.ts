import type { PayloadRequest, Where } from 'payload'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { idOf } from '@/lib/cms/relation'
import type { Quote } from '@/payload-types'
import { proposalOf, stateOf } from './rules'

/** Newest first. */
export async function quotesWhere(req: PayloadRequest, where: Where) {
  const query = { where, sort: '-createdAt', depth: 0, pagination: false, req }
  return (await req.payload.find({ collection: 'quotes', ...query })).docs
}

/** Every version of a quote, the latest first. */
export const versionsOf = async (req: PayloadRequest, { series }: Quote) =>
  (await quotesWhere(req, { series: { equals: series } })).sort((a, b) => b.version - a.version)

/** The booking that the client began, unless retention has deleted it. */
export async function bookingOf(req: PayloadRequest, quote: Quote) {
  const id = idOf(quote.booking)
  const query = { collection: 'bookings', depth: 0, disableErrors: true, req } as const
  return (id && (await req.payload.findByID({ ...query, id }))) || undefined
}

export async function situationOf(req: PayloadRequest, quote: Quote) {
  const booking = await bookingOf(req, quote)
  return { booking, state: stateOf(quote, booking, now()) }
}

export function requireProposal(quote: Quote) {
  const proposal = proposalOf(quote)
  if (proposal) return proposal
  throw new Refusal(410, 'The text of this quote has been erased.')
}
