import { isDeepStrictEqual } from 'node:util'
import type { PayloadRequest } from 'payload'
import { showingAdErrors, type Connected } from '@/features/marketing/ad-networks/connections'
import { audit } from '@/features/platform/audit/record'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import type { Campaign } from '@/payload-types'
import { isAdError } from '@/providers/ads'
import { publicPages } from './checks'
import { todayOf } from './delivery'
import { designOf, requireComplete, requireOffered } from './design'
import { fetchCampaign } from './figures'
import { enforceTotalBudget, inspect } from './total-budget'
import { contentFor } from './publish'
import { formatAmount, type Design } from './rules'
import type { ChangeInput } from './schema'
import { syncSoon } from './set-status'
import {
  atCampaignNetwork,
  changeCampaign,
  partsOf,
  requireFresh,
  retryAfter,
  reviseCampaign,
  withCampaign,
} from './with-campaign'

const BUDGET = ['dailyCents', 'totalCents', 'startDate', 'endDate'] as const
const AD = ['headlines', 'descriptions', 'callToAction', 'landingPath', 'picture', 'tour'] as const

type Name = (typeof BUDGET)[number] | (typeof AD)[number]
type Change = Partial<Pick<Design, Name>>

/** The named values of `change` that differ from the campaign's. */
function changedValues(change: Change, campaign: Campaign, names: readonly Name[]): Change {
  const design = designOf(campaign)
  const differs = (name: Name) =>
    change[name] !== undefined && !isDeepStrictEqual(change[name], design[name])
  return Object.fromEntries(names.filter(differs).map((name) => [name, change[name]]))
}

const isEmpty = (change: Change) => !Object.keys(change).length

function changeFrom({ dailyBudget, totalBudget, adCopy, ...rest }: ChangeInput, stored: Campaign) {
  const cents = (amount?: number) => (amount === undefined ? amount : Math.round(amount * 100))
  const { headlines, descriptions } = designOf(stored)
  const first = (line: string, lines: string[]) => (line ? [line, ...lines.slice(1)] : undefined)
  const change = {
    ...rest,
    dailyCents: cents(dailyBudget),
    totalCents: cents(totalBudget),
    headlines: adCopy.headlines ?? first(adCopy.headline, headlines),
    descriptions: adCopy.descriptions ?? first(adCopy.description, descriptions),
    callToAction: adCopy.callToAction,
  }
  return changedValues(change, stored, [...BUDGET, ...AD])
}

function requireDates({ startDate, endDate }: Change, stored: Campaign) {
  const today = todayOf(stored)
  if (startDate !== undefined && (stored.startDate ?? today) <= today)
    throw fieldRefusal(
      'startDate',
      'A network lets the start date change only before that day. Keep the campaign paused until you want it to run.',
    )
  for (const [field, day] of Object.entries({ startDate, endDate }))
    if (day && day < today) throw fieldRefusal(field, 'That day has passed. Choose a later one.')
}

/** Validates a change. A new landing page also unlinks a tour that is no longer published. */
async function validateChange({ payload }: PayloadRequest, asked: Change, stored: Campaign) {
  const pages = await publicPages(payload)
  const design = { ...designOf(stored), ...asked }
  pages.require(design.landingPath)
  requireComplete(design)
  requireDates(asked, stored)
  await requireOffered(payload, asked)
  const spent = (stored.spentCents ?? 0) / 100
  if (asked.totalCents && asked.totalCents / 100 < spent)
    throw fieldRefusal(
      'totalCents',
      `It has already spent ${formatAmount(spent, stored.currency)}.`,
    )
  if (!asked.landingPath || asked.tour) return asked
  const kept = pages.tours.find(({ id }) => id === design.tour)
  return { ...asked, tour: kept?.id ?? null }
}

/** Sends the budget, then the ad. Each is stored only after the network has accepted it. */
async function send(req: PayloadRequest, stored: Campaign, connected: Connected) {
  const change = stored.change as Change
  const fetched = await fetchCampaign(req, connected, stored)
  let { campaign } = fetched
  const budget = changedValues(change, campaign, BUDGET)
  if (!isEmpty(budget)) {
    await enforceTotalBudget(req, fetched, { budget: { ...campaign, ...budget }, extend: true })
    campaign = await reviseCampaign(req, campaign, budget)
  }
  const ad = changedValues(change, campaign, AD)
  if (isEmpty(ad)) return
  // The linked tour is not part of the ad, so the network has nothing to review again.
  if (Object.keys(ad).join() === 'tour') return void (await reviseCampaign(req, campaign, ad))
  const content = await contentFor(req, { ...campaign, ...ad })
  const parts = await connected.network.changeAd(partsOf(campaign), content)
  campaign = await reviseCampaign(req, campaign, { ...ad, parts, review: { state: 'in-review' } })
  await inspect(req, campaign, fetched.network, fetched.terms).catch(() => syncSoon(req, campaign))
}

const SETTLED = { change: null, retryAt: null, failures: 0 }

async function recordFailure(req: PayloadRequest, before: Campaign, error: Error): Promise<never> {
  const isFinal = isAdError(error) ? error.outcome === 'refused' : error instanceof Refusal
  const budgetLeft = (campaign: Campaign) =>
    changedValues(before.change as Change, campaign, BUDGET)
  const current = await findOrRefuse(req, 'campaigns', before.id)
  const refusal =
    !isEmpty(budgetLeft(before)) && isEmpty(budgetLeft(current))
      ? 'The budget and dates are changed, but the ad is not.'
      : 'The change was refused.'
  error.message = `${isFinal ? refusal : 'The change is not confirmed yet. We keep sending it.'} ${error.message}`
  await changeCampaign(req, before.id, { ...(isFinal && SETTLED), error: error.message })
  // Part of the budget change may have gone through, so read the campaign again soon.
  await syncSoon(req, before)
  throw error
}

/**
 * Sends the pending change, if there is one. Call it inside `withCampaign`. A refused change is
 * dropped. A change with an unknown outcome is kept, and the job retries it.
 */
export async function finishChange(req: PayloadRequest, stored: Campaign) {
  if (!stored.change) return stored
  const { id } = stored
  const failures = (stored.failures ?? 0) + 1
  await changeCampaign(req, id, { failures, retryAt: retryAfter(failures) })
  await atCampaignNetwork(req, stored, (connected) =>
    send(req, stored, connected).catch((error: Error) => recordFailure(req, stored, error)),
  )
  await audit(req, { action: 'change', summary: `The campaign “${stored.name}”`, record: id })
  return changeCampaign(req, id, { ...SETTLED, error: null })
}

/** Changes a created campaign's budget, dates and ad. Fields that the input leaves out are kept. */
export const editCampaign = (req: PayloadRequest, id: unknown, input: ChangeInput) =>
  withCampaign(req, id, async (found) => {
    if (found.status === 'draft')
      throw new Refusal(409, 'A draft is changed by sending it again with its key.')
    // Refuses a demo campaign, and one whose account is not connected, before anything is stored.
    await showingAdErrors(atCampaignNetwork(req, found, async () => undefined))
    const stored = await showingAdErrors(finishChange(req, found))
    // The landing page's tour overrides the input's, so that sending the same form again changes
    // nothing.
    const landingTour = (await publicPages(req.payload)).tourAt(input.landingPath ?? '')
    const asked = changeFrom(landingTour ? { ...input, tour: landingTour.id } : input, stored)
    if (isEmpty(asked)) return stored
    requireFresh(stored, input.revision)
    const change = await validateChange(req, asked, stored)
    const retryAt = retryAfter(1)
    try {
      const waiting = await changeCampaign(req, stored.id, { change, retryAt })
      return await showingAdErrors(finishChange(req, waiting))
    } catch (error) {
      // If only this form's own change was applied, return the new revision so that the form can be
      // sent again.
      const current = await findOrRefuse(req, 'campaigns', stored.id)
      const others = [...BUDGET, ...AD].filter((name) => !(name in change))
      if (error instanceof Refusal && isEmpty(changedValues(designOf(stored), current, others)))
        error.details.revision = current.revision ?? 0
      throw error
    }
  })
