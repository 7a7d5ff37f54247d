import type { PayloadRequest } from 'payload'
import { siteLink } from '@/features/platform/mail/letter'
import { countsHere } from '@/features/platform/trade-mode/rules'
import { seal, unseal } from '@/lib/base/seal'
import type { Quote } from '@/payload-types'
import { quotesWhere } from './queries'

/** The token includes the address, so a link that went to a wrong one dies when that is corrected. */
export const quoteLink = (req: PayloadRequest, { id, email }: Quote) =>
  siteLink(`/quote?token=${seal(req.payload, 'quote', [id, email])}`)

export async function quoteOfLink(req: PayloadRequest, token: unknown) {
  const [id, email] = unseal<[string, string | null]>(req.payload, 'quote', token) ?? []
  const [quote] = id ? await quotesWhere(req, { id: { equals: id } }) : []
  const works = quote && email && quote.email === email && quote.status !== 'draft'
  return works && countsHere(quote.mode) ? quote : undefined
}
