import type { Day } from '@/lib/base/day'

export const networkNames = ['google', 'facebook'] as const
export type NetworkName = (typeof networkNames)[number]
export type AdMode = 'live' | 'simulated'

/** The message is the network's own if it sent one. It never contains a token. */
export class AdError extends Error {
  override name = 'AdError'
  /** Meta's code and subcode, such as 100/33. */
  code?: string

  constructor(
    /**
     * After `unknown`, the request may or may not have taken effect. `signed-out` needs a new
     * token.
     */
    readonly outcome: 'refused' | 'throttled' | 'signed-out' | 'unknown',
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options)
  }
}

/**
 * This checks the name instead of using `instanceof`, because each server bundle has its own copy
 * of the class.
 */
export const isAdError = (error: unknown): error is AdError =>
  error instanceof Error && error.name === 'AdError'

export type AdAccount = { id: string; name: string; currency: string }

export type Person = { email: string; name?: string; city?: string; countryCode?: string }

/**
 * A person's details, normalised and hashed by one network's rules. This is enough to remove them
 * from a list later.
 */
export type HashedPerson = string[]

export const callsToAction = ['Learn More', 'Book Now', 'Get Info', 'Sign Up'] as const

/** Amounts are hundredths of the ad account's currency, even if that currency has no cents. */
export type CampaignPlan = {
  /** Our own id. It is used to find the campaign again if the response to its creation was lost. */
  key: string
  name: string
  objective: 'conversions' | 'traffic'
  currency: string
  dailyCents: number
  totalCents: number
  /** Both days are included, and are in the ad account's time zone. */
  firstDay?: Day
  lastDay?: Day
  countryCodes: string[]
  ageMin: number
  ageMax: number
  /** The audiences' ids at the network. */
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
  /** The minimum spend cap, if the network has spend caps. */
  leastCapCents?: number
  tracksConversions: boolean
}

/** The limits that the network enforces on a campaign's spending. */
export type Limits = { dailyCents: number; firstDay?: Day; lastDay?: Day; capCents?: number }

/** Only the limits to change. A `lastDay` of null removes the end date. */
export type LimitChanges = Partial<Omit<Limits, 'lastDay'>> & { lastDay?: Day | null }

export type Review = {
  state: 'approved' | 'in-review' | 'rejected' | 'limited' | 'not-showing'
  reason?: string
}

export type Inspection = {
  limits: Limits
  review: Review
  /**
   * The campaign's audience lists that still exist. Only a network that shows ads to list members
   * alone sets this.
   */
  lists?: string[]
}

/**
 * The ids of the objects created at the network so far. Figures are reported under the id in
 * `campaign`.
 */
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
  /** The network uses this to count a repeated report only once. */
  id: string
  kind: 'inquiry' | 'booking'
  at: Date
  email: string
  /** In euro cents. */
  valueCents?: number
  clickIds: { gclid?: string; gbraid?: string; wbraid?: string; fbclid?: string }
  clickedAt?: Date
  /** Meta counts an event as a website event only if it has both of these. */
  browser?: { pageUrl: string; userAgent: string }
}

export type UploadState = {
  status: 'processing' | 'done' | 'partly-failed' | 'failed'
  detail?: string
}

/** Every method may throw an `AdError`. The methods handle batching and paging themselves. */
export type AdNetwork = {
  name: NetworkName
  mode: AdMode
  /** Lists the ad accounts. The first is the one that the other methods use. */
  accounts: () => Promise<AdAccount[]>
  hash: (person: Person) => HashedPerson
  /**
   * Returns the id of the list with this key or with `knownId`, and creates the list if there is
   * none.
   */
  ensureAudience: (
    audience: { key: string; name: string; description: string },
    knownId?: string,
  ) => Promise<string>
  /** These two methods return receipts to pass to `uploadState`. */
  addMembers: (audienceId: string, members: HashedPerson[]) => Promise<string[]>
  removeMembers: (audienceId: string, members: HashedPerson[]) => Promise<string[]>
  uploadState: (audienceId: string, receipts: string[]) => Promise<UploadState>
  /**
   * After a refused removal, says whether the list is gone, or is locked so that nobody can be
   * removed from it.
   */
  explainRefusal?: (audienceId: string, refusal: AdError) => Promise<'gone' | 'locked' | undefined>
  /**
   * Only a network that can refuse to remove people has this. Deleting a list that is already gone
   * succeeds.
   */
  deleteAudience?: (audienceId: string) => Promise<void>
  /**
   * Creates the campaign, paused. It is safe to retry after any failure: it finds the parts that
   * exist and creates the rest.
   */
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
  /**
   * Limits ads to the campaign's lists. Only a network that by default shows ads to other people
   * too has this.
   */
  keepToLists?: (parts: RemoteParts) => Promise<void>
  /**
   * Returns totals since each campaign began. A campaign that has never run has zeros, and an
   * unknown id has no row.
   */
  figures: (campaignIds: string[], currency: string) => Promise<CampaignFigures[]>
  /** False until the conversion action or pixel for that kind is set. */
  takesConversions: (kind: Conversion['kind']) => boolean
  /**
   * Skips conversions that are too old for the network. Returns receipts to pass to
   * `conversionState`.
   */
  reportConversions: (conversions: Conversion[]) => Promise<string[]>
  /** Only a network that processes conversions after it has responded has this. */
  conversionState?: (receipts: string[]) => Promise<UploadState>
}
