import type { Day } from '@/lib/base/day'

export const networkNames = ['google', 'facebook'] as const
export type NetworkName = (typeof networkNames)[number]
export type AdMode = 'live' | 'simulated'

/** Its message is the network's own where there is one. It never holds a token. */
export class AdError extends Error {
  override name = 'AdError'
  /** Meta's code and subcode, such as 100/33. */
  code?: string

  constructor(
    /** After `unknown` the call may or may not have taken effect. `signed-out` needs a new token. */
    readonly outcome: 'refused' | 'throttled' | 'signed-out' | 'unknown',
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options)
  }
}

/** By name, because each server bundle has its own copy of the class. */
export const isAdError = (error: unknown): error is AdError =>
  error instanceof Error && error.name === 'AdError'

export type AdAccount = { id: string; name: string; currency: string }

export type Person = { email: string; name?: string; city?: string; countryCode?: string }

/** A person as one network's rules normalise and hash them. It is enough to remove them again. */
export type HashedPerson = string[]

export const callsToAction = ['Learn More', 'Book Now', 'Get Info', 'Sign Up'] as const

/** Amounts are hundredths of the ad account's currency, also for one that has no such coin. */
export type CampaignPlan = {
  /** Our id, by which a campaign whose answer was lost is found again. */
  key: string
  name: string
  objective: 'conversions' | 'traffic'
  currency: string
  dailyCents: number
  totalCents: number
  /** Both count, on the account's calendar. */
  firstDay?: Day
  lastDay?: Day
  countryCodes: string[]
  ageMin: number
  ageMax: number
  /** The network's ids. */
  audienceIds: string[]
  landingUrl: string
  headlines: string[]
  descriptions: string[]
  keywords: string[]
  callToAction: (typeof callsToAction)[number]
  advertiser: string
  /** A JPEG. Meta needs one. */
  picture?: Buffer
}

export type AdContent = Pick<
  CampaignPlan,
  'key' | 'name' | 'landingUrl' | 'headlines' | 'descriptions' | 'callToAction' | 'picture'
>

export type AccountTerms = {
  timeZone: string
  currency: string
  /** The smallest spend cap, at a network that has caps. */
  leastCapCents?: number
  tracksConversions: boolean
}

/** What stops a campaign's spending at the network. */
export type Limits = { dailyCents: number; firstDay?: Day; lastDay?: Day; capCents?: number }

/** Only what is to change. A `lastDay` of null lifts the end date. */
export type LimitChanges = Partial<Omit<Limits, 'lastDay'>> & { lastDay?: Day | null }

export type Review = {
  state: 'approved' | 'in-review' | 'rejected' | 'limited' | 'not-showing'
  reason?: string
}

export type Inspection = {
  limits: Limits
  review: Review
  /** Where ads reach lists alone: those of the campaign's that still exist. */
  lists?: string[]
}

/** What has been made at the network so far. `campaign` is the id that figures are given under. */
export type RemoteParts = Record<string, string | undefined>

export type CampaignFigures = {
  campaignId: string
  status: 'active' | 'paused' | 'removed'
  spentCents: number
  impressions: number
  clicks: number
  conversions: number
}

export type Conversion = {
  /** Makes a repeated report count once. */
  id: string
  kind: 'inquiry' | 'booking'
  at: Date
  email: string
  /** In euros. */
  valueCents?: number
  clickIds: { gclid?: string; gbraid?: string; wbraid?: string; fbclid?: string }
  clickedAt?: Date
  /** Meta counts an event as a website's only with both. */
  browser?: { pageUrl: string; userAgent: string }
}

export type UploadState = {
  status: 'processing' | 'done' | 'partly-failed' | 'failed'
  detail?: string
}

/** Every call may throw an `AdError`. Batching and paging happen behind it. */
export type AdNetwork = {
  name: NetworkName
  mode: AdMode
  /** The account that the calls below work on comes first. */
  accounts: () => Promise<AdAccount[]>
  hash: (person: Person) => HashedPerson
  /** Gives the list made earlier, under this key or as `knownId`, if there is one. */
  ensureAudience: (
    audience: { key: string; name: string; description: string },
    knownId?: string,
  ) => Promise<string>
  /** These two give receipts for `uploadState`. */
  addMembers: (audienceId: string, members: HashedPerson[]) => Promise<string[]>
  removeMembers: (audienceId: string, members: HashedPerson[]) => Promise<string[]>
  uploadState: (audienceId: string, receipts: string[]) => Promise<UploadState>
  /** Whether a refused removal means that the list is gone, or that nobody can be taken off it. */
  explainRefusal?: (audienceId: string, refusal: AdError) => Promise<'gone' | 'locked' | undefined>
  /** Only at a network that can refuse to remove people. A list that is gone counts as deleted. */
  deleteAudience?: (audienceId: string) => Promise<void>
  /** Creates it paused. Called again after any failure, it finds what exists and makes the rest. */
  ensureCampaign: (
    plan: CampaignPlan,
    known: RemoteParts,
    note: (parts: RemoteParts) => Promise<void>,
  ) => Promise<RemoteParts>
  /** Removes whatever an unfinished `ensureCampaign` has left. */
  discardCampaign: (key: string, known: RemoteParts) => Promise<void>
  setStatus: (parts: RemoteParts, status: 'active' | 'paused') => Promise<void>
  terms: () => Promise<AccountTerms>
  inspect: (parts: RemoteParts, terms: AccountTerms) => Promise<Inspection>
  setLimits: (parts: RemoteParts, changes: LimitChanges, terms: AccountTerms) => Promise<void>
  /** Changes the one ad in place, and is safe to repeat. */
  changeAd: (parts: RemoteParts, content: AdContent) => Promise<RemoteParts>
  /** Only at a network that shows ads beyond their lists unless it is told not to. */
  keepToLists?: (parts: RemoteParts) => Promise<void>
  /** Totals since each campaign began. One that has never run has zeros; an unknown id has no row. */
  figures: (campaignIds: string[], currency: string) => Promise<CampaignFigures[]>
  /** False until the conversion action or pixel for that kind is set. */
  takesConversions: (kind: Conversion['kind']) => boolean
  /** Leaves out those that are too old for the network. Gives receipts for `conversionState`. */
  reportConversions: (conversions: Conversion[]) => Promise<string[]>
  /** Only at a network that answers before it has looked at them. */
  conversionState?: (receipts: string[]) => Promise<UploadState>
}
