import type { PayloadRequest } from 'payload'
import { formatDates } from '@/features/catalog/departures/offer'
import { audit } from '@/features/platform/audit/record'
import { moveInquiry } from '@/features/platform/inquiry-status/move-inquiry'
import { personalReplyTo, queueMail } from '@/features/platform/mail/queue-mail'
import { countsHere } from '@/features/platform/trade-mode/rules'
import { now } from '@/lib/base/clock'
import { formatDay } from '@/lib/base/day'
import { Refusal } from '@/lib/base/errors'
import { formatEuros } from '@/lib/base/money'
import { count } from '@/lib/base/words'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Quote } from '@/payload-types'
import { changeQuote, requireRevision, withQuote } from './change-quote'
import { endingVersions, endQuote } from './end-quote'
import { quoteLink } from './links'
import { requireProposal, situationOf, versionsOf } from './queries'
import { isUndecided } from './rules'
import { requireSound } from './save-draft'

/** The mail for a quote, and its values. */
export function quoteMail(quote: Quote, link: string) {
  const proposal = requireProposal(quote)
  const values = {
    name: quote.name,
    tour: proposal.title,
    dates: formatDates(proposal),
    validUntil: formatDay(proposal.acceptBy),
    party: count(proposal.groupSize, 'traveller'),
    amount: formatEuros(quote.totalCents),
    note: proposal.note,
    mode: quote.mode,
    link,
  }
  return [quote.version > 1 ? 'quoteRevised' : 'quoteSent', values] as const
}

async function mailQuote(req: PayloadRequest, quote: Quote) {
  if (!quote.email) return
  const replyTo = await personalReplyTo(req)
  const addressing = { to: quote.email, replyTo, cause: idOf(quote.inquiry) }
  await queueMail(req, addressing, ...quoteMail(quote, quoteLink(req, quote)))
}

async function requireSendable(req: PayloadRequest, quote: Quote) {
  requireSound(requireProposal(quote))
  if (!quote.email)
    throw new Refusal(409, 'A quote needs an email address. Add one to the inquiry first.')
  if (!countsHere(quote.mode))
    throw new Refusal(409, 'This draft is from a trial. Start a new quote from the inquiry.')
  const { isSample } = await findOrRefuse(req, 'policies', idOf(quote.policy))
  if (isSample && quote.mode === 'live')
    throw new Refusal(409, 'Its policy is still marked as a sample, so it could not be paid for.')
}

/** Sends a draft once, and ends the version before it. `revision` is the one that was previewed. */
export const sendQuote = (req: PayloadRequest, id: unknown, revision?: number | null) =>
  endingVersions(req, id, async (draft) => {
    requireRevision(draft, revision)
    if (draft.status !== 'draft') return draft
    await requireSendable(req, draft)
    for (const earlier of await versionsOf(req, draft)) {
      if (earlier.status === 'accepted')
        throw new Refusal(
          409,
          `Version ${earlier.version} has been accepted meanwhile. Change its booking instead.`,
        )
      if (isUndecided(earlier)) await endQuote(req, earlier, 'replaced')
    }
    const sentAt = now().toISOString()
    const quote = await changeQuote(req, draft, { status: 'sent', sentAt, sentBy: req.user?.email })
    await moveInquiry(req, idOf(quote.inquiry), ['new', 'lost'], 'replied')
    await mailQuote(req, quote)
    const summary = `Quote, version ${quote.version}, at ${formatEuros(quote.totalCents)}`
    await audit(req, { action: 'send', summary, record: quote.id })
    return quote
  })

async function requireOpen(req: PayloadRequest, quote: Quote) {
  if (!quote.email || (await situationOf(req, quote)).state !== 'sent')
    throw new Refusal(409, 'This quote cannot be accepted now, so its link is of no use.')
}

export const mailQuoteAgain = (req: PayloadRequest, id: unknown) =>
  withQuote(req, id, async (quote) => {
    await requireOpen(req, quote)
    await mailQuote(req, quote)
  })

export async function copyQuoteLink(req: PayloadRequest, id: unknown) {
  const quote = await findOrRefuse(req, 'quotes', id)
  await requireOpen(req, quote)
  await audit(req, {
    action: 'copy-link',
    summary: `Quote, version ${quote.version}`,
    record: quote.id,
  })
  return quoteLink(req, quote)
}
