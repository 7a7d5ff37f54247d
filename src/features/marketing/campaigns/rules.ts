import { count } from '@/lib/base/words'
import type { Campaign } from '@/payload-types'

export const SYNC_MINUTES = 15
export const DEFAULT_LOCATIONS = ['United States', 'United Kingdom', 'Canada']

export const TOTAL_BUDGET_NOTE =
  'A network may spend up to twice the daily budget on one day. The network itself keeps to the total budget, even while this site is down. It uses a spend cap, or an end date that we postpone as long as money is left. Without a cap, the last days run on a lower daily budget.'

export const NO_SEATS = 'Its tour has no seats left on sale.'

export const EMPTY_LISTS = 'Nobody is left on its lists at Meta, so its ad reaches nobody.'

export type Budget = Pick<Campaign, 'dailyCents' | 'totalCents' | 'startDate' | 'endDate'>

export const hasSpentTotal = ({ spentCents, totalCents }: Campaign) =>
  (spentCents ?? 0) >= totalCents

/** What the owner decides about a campaign. */
export type Design = Pick<
  Campaign,
  | 'name'
  | 'platform'
  | 'objective'
  | keyof Budget
  | 'ageMin'
  | 'ageMax'
  | 'callToAction'
  | 'landingPath'
> &
  Record<'audiences' | 'locations' | 'headlines' | 'descriptions' | 'keywords', string[]> & {
    tour?: string | null
    picture?: string | null
  }

type Text = 'headlines' | 'descriptions' | 'keywords'
type Limit = { least: number; most: number; length: number }

export const textLimits: Record<Design['platform'], Partial<Record<Text, Limit>>> = {
  google: {
    headlines: { least: 3, most: 15, length: 30 },
    descriptions: { least: 2, most: 4, length: 90 },
    keywords: { least: 1, most: 50, length: 80 },
  },
  // The lengths that Meta shows without cutting them short.
  facebook: {
    headlines: { least: 1, most: 1, length: 40 },
    descriptions: { least: 1, most: 2, length: 125 },
  },
}

/** Google counts a Chinese, Japanese or Korean character twice. */
export const lengthOf = (text: string) =>
  [...text].length +
  (text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu)?.length ?? 0)

/**
 * Cuts text at the last punctuation mark that fits. Returns undefined if there is no good place to
 * cut.
 */
export function shortened(text: string, length: number) {
  if (lengthOf(text) <= length) return text
  const start = text.slice(0, length + 1)
  const pause = Math.max(...['. ', ': ', '; ', ', '].map((mark) => start.lastIndexOf(mark)))
  return pause > length / 3 ? `${start.slice(0, pause)}.` : undefined
}

function textProblem(kind: Text, lines: string[], { least, most, length }: Limit) {
  const one = kind.slice(0, -1)
  const long = lines.find((line) => lengthOf(line) > length)
  if (long)
    return `“${long.slice(0, 40)}” has ${lengthOf(long)} characters, and a ${one} can have ${length}.`
  if (new Set(lines.map((line) => line.toLowerCase())).size < lines.length)
    return `Each ${one} must be different.`
  if (lines.length < least) return `Give at least ${count(least, one)}.`
  if (lines.length > most) return `Give at most ${count(most, one)}.`
  const odd =
    kind === 'keywords' &&
    lines.find((line) => line.split(/\s+/).length > 10 || /[!@%,*=;^(){}<>?|\\~`]/.test(line))
  return odd ? `The keyword “${odd}” must be up to 10 words without punctuation.` : undefined
}

/**
 * The validation errors that stop a draft from being created, by field. The form and the server
 * both use it.
 */
export function problemsOf(design: Design): Partial<Record<keyof Design, string>> {
  const { platform, dailyCents, totalCents, ageMin, ageMax, startDate, endDate } = design
  const texts = Object.entries(textLimits[platform]) as [Text, Limit][]
  const problems = {
    dailyCents: !(dailyCents >= 100) && 'The daily budget must be an amount of at least 1.',
    totalCents:
      !(totalCents >= (dailyCents || 0)) &&
      'The total budget must be an amount, and at least the daily budget.',
    endDate:
      startDate && endDate && endDate < startDate && 'The end date is before the start date.',
    ageMin:
      !(ageMin >= 18 && ageMin <= ageMax && ageMax <= 65) &&
      'Ages run from 18 to 65, the lower one first. 65 means 65 and over.',
    locations: !design.locations.length && 'Choose at least one country.',
    landingPath:
      !/^\/(?!\/)[\w/-]*$/.test(design.landingPath) &&
      'The landing page is a path of this site, such as /tours.',
    picture: platform === 'facebook' && !design.picture && 'A Facebook ad needs a picture.',
    ...Object.fromEntries(
      texts.map(([kind, limit]) => [kind, textProblem(kind, design[kind], limit)]),
    ),
  }
  return Object.fromEntries(Object.entries(problems).filter(([, problem]) => problem))
}

export const missedCountries = (
  { audiences, locations }: Pick<Design, 'audiences' | 'locations'>,
  known: { id: string; name: string; country?: string }[],
) =>
  known
    .filter(({ id, country }) => audiences.includes(id) && country && !locations.includes(country))
    .map(
      ({ name, country }) =>
        `The audience “${name}” is in ${country}, which is not among the locations. Its people will hardly see the ad.`,
    )

export const landingLink = (
  siteUrl: string,
  { landingPath, platform, tag }: Pick<Campaign, 'landingPath' | 'platform' | 'tag'>,
) =>
  `${siteUrl}${landingPath}?${new URLSearchParams({ utm_source: platform, utm_medium: 'cpc', utm_campaign: tag })}`

/** Revenue is in euros, so there is a return only on spend in euros. */
export const returnOnSpend = (
  revenueCents: number,
  spentCents: number,
  currency: string | null | undefined,
) => (currency === 'EUR' && spentCents > 0 ? revenueCents / spentCents : null)

export const formatAmount = (amount: number, currency: string | null | undefined) =>
  amount.toLocaleString('en-GB', {
    ...(currency && { style: 'currency', currency }),
    minimumFractionDigits: Number.isInteger(amount) ? 0 : 2,
    maximumFractionDigits: 2,
  })
