import type { CampaignRow } from '@/features/marketing/campaigns/queries'
import { DEFAULT_LOCATIONS, textLimits, type Design } from '@/features/marketing/campaigns/rules'
import type { Suggestion } from '@/features/marketing/campaigns/suggestions'
import { parseEuros } from '@/lib/base/money'

/** What the form offers to choose from. */
export type FormOptions = {
  general: Suggestion
  tours: Suggestion[]
  audiences: { id: string; name: string; country?: string }[]
  /** The ids of the tours that have seats on sale. */
  withSeats: string[]
  countries: string[]
  operator: string
  host: string
}

type Typed =
  'dailyCents' | 'totalCents' | 'ageMin' | 'ageMax' | 'headlines' | 'descriptions' | 'keywords'

/** A design with its numbers and lists as they were typed. */
export type Form = Omit<Design, Typed> & Record<Typed, string>

export function suggested(
  { id, landingPath, pictures, ...texts }: Suggestion,
  platform: Design['platform'],
) {
  const lines = (kind: 'headlines' | 'descriptions' | 'keywords') =>
    texts[kind].slice(0, textLimits[platform][kind]?.most).join('\n')
  return {
    tour: id,
    landingPath,
    picture: pictures[0]?.id,
    headlines: lines('headlines'),
    descriptions: lines('descriptions'),
    keywords: lines('keywords'),
  }
}

export function initialForm(formOptions: FormOptions, draft: CampaignRow | undefined): Form {
  if (!draft) {
    return {
      name: '',
      platform: 'google',
      objective: 'conversions',
      callToAction: 'Learn More',
      dailyCents: '20',
      totalCents: '500',
      ageMin: '25',
      ageMax: '65',
      audiences: [],
      locations: DEFAULT_LOCATIONS,
      ...suggested(formOptions.general, 'google'),
    }
  }
  const { design, budget } = draft
  return {
    ...design,
    dailyCents: String(budget.daily),
    totalCents: String(budget.total),
    ageMin: String(design.ageMin),
    ageMax: String(design.ageMax),
    headlines: design.headlines.join('\n'),
    descriptions: design.descriptions.join('\n'),
    keywords: design.keywords.join('\n'),
  }
}

const linesOf = (text: string) => text.split('\n').flatMap((line) => line.trim() || [])

export const designOfForm = (form: Form): Design => ({
  ...form,
  dailyCents: parseEuros(form.dailyCents) ?? NaN,
  totalCents: parseEuros(form.totalCents) ?? NaN,
  ageMin: Number(form.ageMin),
  ageMax: Number(form.ageMax),
  headlines: linesOf(form.headlines),
  descriptions: linesOf(form.descriptions),
  keywords: linesOf(form.keywords),
})

export const requestOf = ({
  dailyCents,
  totalCents,
  locations,
  ageMin,
  ageMax,
  headlines,
  descriptions,
  callToAction,
  ...rest
}: Design) => ({
  ...rest,
  dailyBudget: dailyCents / 100,
  totalBudget: totalCents / 100,
  targeting: { locations, ageRange: { min: ageMin, max: ageMax } },
  adCopy: {
    headline: headlines[0],
    description: descriptions[0],
    headlines,
    descriptions,
    callToAction,
  },
})
