import type { Payload } from 'payload'
import { findAudience } from '@/features/marketing/audiences/queries'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { idOf } from '@/lib/cms/relation'
import type { Campaign } from '@/payload-types'
import type { NetworkName } from '@/providers/ads'
import { countryCode, countryName } from '@/providers/geo/countries'
import { publicPages } from './checks'
import { DEFAULT_LOCATIONS, problemsOf, textLimits, type Design } from './rules'
import type { CampaignInput } from './schema'
import { suggestions } from './suggestions'

function country(typed: string) {
  const name = countryName(countryCode(typed))
  if (!name) throw fieldRefusal('locations', `“${typed}” is not a country that we know.`)
  return name
}

/** Refuses a tour or picture that the form does not offer. Returns the tour's suggestions. */
export async function requireOffered(payload: Payload, input: Pick<Design, 'tour' | 'picture'>) {
  const { general, tours } = await suggestions(payload)
  const suggested = input.tour ? tours.find(({ id }) => id === input.tour) : general
  if (!suggested) throw fieldRefusal('tour', 'Choose a published tour.')
  if (
    input.picture &&
    ![general, ...tours].some(({ pictures }) => pictures.some(({ id }) => id === input.picture))
  )
    throw fieldRefusal('picture', 'Choose one of the tour’s pictures.')
  return suggested
}

/** Fields that the request leaves out are filled from the tour's suggestions, as the form does. */
export async function designFrom(
  payload: Payload,
  platform: NetworkName,
  input: CampaignInput,
): Promise<Design> {
  const suggested = await requireOffered(payload, input)
  const landingPath = input.landingPath || suggested.landingPath
  const pages = await publicPages(payload)
  pages.require(landingPath)
  const { adCopy, targeting } = input
  const withSuggestions = (kind: 'headlines' | 'descriptions', own: string) =>
    [own, ...suggested[kind].filter((line) => line.toLowerCase() !== own.toLowerCase())]
      .filter(Boolean)
      .slice(0, textLimits[platform][kind]?.least)
  const audiences = await Promise.all(
    (input.audiences ?? []).map((named) => findAudience(payload, named)),
  )
  return {
    name: input.name,
    platform,
    objective: input.objective,
    dailyCents: Math.round(input.dailyBudget * 100),
    totalCents: Math.round(input.totalBudget * 100),
    startDate: input.startDate ?? null,
    endDate: input.endDate ?? null,
    ageMin: targeting.ageRange.min,
    ageMax: targeting.ageRange.max,
    callToAction: adCopy.callToAction ?? 'Learn More',
    landingPath,
    audiences: [...new Set(audiences.map(({ id }) => id))],
    locations: [...new Set((targeting.locations ?? DEFAULT_LOCATIONS).map(country))],
    headlines: adCopy.headlines ?? withSuggestions('headlines', adCopy.headline),
    descriptions: adCopy.descriptions ?? withSuggestions('descriptions', adCopy.description),
    keywords: input.keywords ?? suggested.keywords,
    tour: input.tour || null,
    picture: input.picture || (suggested.pictures[0]?.id ?? null),
  }
}

export function designOf(campaign: Campaign): Design {
  return {
    name: campaign.name,
    platform: campaign.platform,
    objective: campaign.objective,
    dailyCents: campaign.dailyCents,
    totalCents: campaign.totalCents,
    startDate: campaign.startDate ?? null,
    endDate: campaign.endDate ?? null,
    ageMin: campaign.ageMin,
    ageMax: campaign.ageMax,
    callToAction: campaign.callToAction,
    landingPath: campaign.landingPath,
    audiences: campaign.audiences?.map((audience) => idOf(audience)) ?? [],
    locations: campaign.locations ?? [],
    headlines: campaign.headlines ?? [],
    descriptions: campaign.descriptions ?? [],
    keywords: campaign.keywords ?? [],
    tour: idOf(campaign.tour) ?? null,
    picture: idOf(campaign.picture) ?? null,
  }
}

export function requireComplete(design: Design) {
  const fields = problemsOf(design)
  if (Object.keys(fields).length)
    throw new Refusal(400, Object.values(fields).join(' '), { fields })
}
