export type Fields = Record<string, unknown>

export type Status = 'active' | 'paused' | 'removed'

export type Figures = {
  spentCents: number
  impressions: number
  clicks: number
  conversions: number
}

export type List = {
  id: string
  name: string
  /** Google's integration code. */
  code?: string
  /** The uploaded rows, keyed by the hash of their email address. */
  members: Record<string, string[]>
}

/**
 * An object that belongs to a campaign, such as an ad set or an ad, with its fields as they were
 * sent.
 */
export type Part = { id: string; kind: string; status?: Status; fields: Fields }

export type Verdict = { verdict: 'approved' | 'pending' | 'limited' | 'rejected'; reason?: string }

export type Campaign = {
  id: string
  name: string
  status: Status
  dailyCents: number
  /** Meta's spend cap. */
  capCents?: number
  /** These days are in the ad account's time zone. */
  firstDay?: string
  lastDay?: string
  /** The highest budget on the day of the last change, and the spend on the last day that it ran. */
  highest?: { day: string; cents: number }
  spentOn?: { day: string; cents: number }
  review?: Verdict
  fields: Fields
  parts: Part[]
  /** This is absent until the campaign first runs. */
  figures?: Figures
}

export type State = {
  lastId: number
  currency: string
  lists: List[]
  campaigns: Campaign[]
  /** `destination` is Google's conversion action, or Meta's pixel. */
  conversions: { id: string; destination: string; fields: Fields }[]
  /** Meta's pictures and creatives, which belong to the account. */
  assets: Part[]
  /** Keyed by Google's request id or Meta's session id. */
  uploads: Record<string, { sent: number; refused: number }>
  /** The scopes of each of Google's refresh tokens. */
  grants: Record<string, string[]>
}

export const emptyState = (): State => ({
  // Ids start from the current time and are never reused, so an id that the site stored before a
  // reset matches nothing.
  lastId: Date.now() * 1000,
  currency: 'EUR',
  lists: [],
  campaigns: [],
  conversions: [],
  assets: [],
  uploads: {},
  grants: {},
})

export const newId = (state: State) => String(++state.lastId)

export const isOn = ({ status }: { status?: Status }) => status !== 'paused' && status !== 'removed'

/** When a campaign starts running, gives it figures at once: about a third of a day's spend. */
export function deliver(campaign: Campaign, today: string) {
  if ((campaign.firstDay ?? today) > today) return
  const hasAd = campaign.parts.some(({ kind }) => kind === 'ad')
  if (campaign.figures || !hasAd || ![campaign, ...campaign.parts].every(isOn)) return
  const spentCents = Math.min(Math.ceil(campaign.dailyCents / 300) * 100, campaign.dailyCents)
  const clicks = Math.min(Math.ceil(spentCents / 45), 200)
  campaign.spentOn = { day: today, cents: spentCents }
  campaign.figures = {
    spentCents,
    clicks,
    impressions: clicks * 31 + 17,
    conversions: Math.floor(clicks / 12),
  }
}

export function addConversion(state: State, conversion: State['conversions'][number]) {
  const isRepeat = state.conversions.some(
    ({ id, destination }) => id === conversion.id && destination === conversion.destination,
  )
  if (!isRepeat) state.conversions.push(conversion)
}
