import { randomUUID } from 'node:crypto'
import type { PayloadRequest, Where } from 'payload'
import { DEFAULT_TIME_ZONE } from '@/features/catalog/departures/rules'
import { siteMode } from '@/features/platform/trade-mode/rules'
import { copyOfPolicy } from '@/features/sales/bookings/terms'
import { now } from '@/lib/base/clock'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { keyedHash } from '@/lib/base/keyed-hash'
import { dayIn } from '@/lib/base/time-zone'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import { inTransaction } from '@/lib/db/transaction'
import type { Quote } from '@/payload-types'
import { findTour } from './as-tour'
import { changeQuote, requireRevision, withQuote } from './change-quote'
import { totalOf } from './price'
import { quotesWhere, versionsOf } from './queries'
import { expiryOf, problemsIn } from './rules'
import type { Draft, Proposal } from './schema'

export function requireSound(proposal: Proposal) {
  const fields = problemsIn(proposal, dayIn(proposal.timeZone, now()))
  if (Object.keys(fields).length)
    throw new Refusal(400, Object.values(fields).join(' '), { fields })
}

async function findPolicy(req: PayloadRequest, id: string) {
  const where: Where = id ? { id: { equals: id } } : { defaultFor: { equals: 'unlisted' } }
  const { docs } = await req.payload.find({
    collection: 'policies',
    where,
    sort: '-createdAt',
    limit: 1,
    req,
  })
  if (docs[0]) return docs[0]
  throw fieldRefusal('policy', 'Choose a policy.')
}

/** The proposal, and the fields that follow from it. */
async function contentsOf(req: PayloadRequest, { key, revision, ...typed }: Draft) {
  const policy = await findPolicy(req, typed.policy)
  const proposal = { ...typed, policy: policy.id, timeZone: typed.timeZone || DEFAULT_TIME_ZONE }
  requireSound(proposal)
  if (proposal.tour && !(await findTour(req, proposal.tour)))
    throw fieldRefusal('tour', 'This tour no longer exists.')
  return {
    proposal,
    title: proposal.title,
    totalCents: totalOf(proposal),
    acceptBy: proposal.acceptBy,
    expiresAt: expiryOf(proposal).toISOString(),
    policy: policy.id,
    terms: copyOfPolicy(policy),
  }
}

type Place = Pick<Quote, 'series' | 'version' | 'key'> & { inquiryId: unknown }

async function addDraft(req: PayloadRequest, { inquiryId, ...place }: Place, draft: Draft) {
  const { id, name, email, isDemo } = await findOrRefuse(req, 'inquiries', inquiryId)
  return req.payload.create({
    collection: 'quotes',
    data: {
      ...(await contentsOf(req, draft)),
      ...{ ...place, inquiry: id, name, email },
      status: 'draft',
      revision: 1,
      mode: isDemo ? 'demo' : siteMode(),
    },
    depth: 0,
    req,
  })
}

const rewrite = async (req: PayloadRequest, quote: Quote, draft: Draft) =>
  changeQuote(req, quote, { ...(await contentsOf(req, draft)), revision: quote.revision + 1 })

const hashOf = (req: PayloadRequest, { key }: Draft) =>
  key ? keyedHash(req.payload, 'quote', key) : randomUUID()

/** The same key gets the same quote. */
export const startQuote = (req: PayloadRequest, inquiryId: unknown, draft: Draft) =>
  inTransaction(req, async () => {
    const { id } = await findOrRefuse(req, 'inquiries', inquiryId)
    const key = hashOf(req, draft)
    const series = `${id} ${key}`
    const [earlier] = await quotesWhere(req, { series: { equals: series }, version: { equals: 1 } })
    if (!earlier) return addDraft(req, { inquiryId, series, version: 1, key }, draft)
    return earlier.status === 'draft' ? rewrite(req, earlier, draft) : earlier
  })

export const saveDraft = (req: PayloadRequest, id: unknown, draft: Draft) =>
  withQuote(req, id, (quote) => {
    if (quote.status !== 'draft')
      throw new Refusal(409, 'This quote has been sent, so it cannot change. Revise it instead.')
    requireRevision(quote, draft.revision)
    return rewrite(req, quote, draft)
  })

/** Drafts the next version. The present one stands until that is sent. */
export const reviseQuote = (req: PayloadRequest, id: unknown, draft: Draft) =>
  withQuote(req, id, async (quote) => {
    const [latest = quote] = await versionsOf(req, quote)
    const key = hashOf(req, draft)
    if (latest.status === 'draft' && latest.key === key) return rewrite(req, latest, draft)
    if (latest.id !== quote.id)
      throw new Refusal(409, `This quote already has a version ${latest.version}. Open that one.`)
    if (quote.status === 'draft') throw new Refusal(409, 'This is still a draft. Edit it instead.')
    if (quote.status === 'accepted')
      throw new Refusal(409, 'This quote has been accepted. Change its booking instead.')
    const { series, version, inquiry } = quote
    return addDraft(req, { inquiryId: idOf(inquiry), series, version: version + 1, key }, draft)
  })
