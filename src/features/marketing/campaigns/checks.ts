import { closest, distance } from 'fastest-levenshtein'
import type { Payload } from 'payload'
import { listOffers } from '@/features/catalog/departures/queries'
import { networkLabels } from '@/features/marketing/ad-networks/labels'
import { listPages } from '@/features/platform/page-registry/list-pages'
import { fieldRefusal } from '@/lib/base/errors'
import { listed } from '@/lib/cms/access'
import { idOf } from '@/lib/cms/relation'
import type { AudienceUpload, Campaign } from '@/payload-types'
import { countryCode, countryName } from '@/providers/geo/countries'
import { EMPTY_LISTS, missedCountries, NO_SEATS } from './rules'

const all = { depth: 0, pagination: false } as const

/** The pages that the public can open now. */
export async function publicPages(payload: Payload) {
  const landingPages = (await listPages(payload)).filter(({ isLandingPage }) => isLandingPage)
  const { docs: tours } = await payload.find({
    ...all,
    collection: 'tours',
    where: listed,
    sort: '-updatedAt',
    select: { title: true, slug: true, publishedSlugs: true },
  })
  const pageAt = (path: string) =>
    landingPages.find((page) => page.path === path.replace(/(?<=.)\/$/, ''))
  const tourAt = (path: string) => {
    const id = pageAt(path)?.record?.id
    return tours.find((tour) => tour.id === id)
  }
  const has = (path: string) => Boolean(pageAt(path))

  function nearestTo(path: string) {
    const typed = path.toLowerCase().replace(/^https?:\/\/[^/]+|[?#].*/g, '')
    const paths = landingPages.filter(({ isOldPath }) => !isOldPath).map((page) => page.path)
    const nearest = closest(typed, paths)
    return distance(typed, nearest) <= Math.max(1, nearest.length / 3) ? nearest : undefined
  }

  function require(path: string) {
    if (has(path)) return
    const nearest = nearestTo(path)
    const advice = nearest ? `Did you mean ${nearest}?` : 'Give a path such as /tours.'
    throw fieldRefusal('landingPath', `The site has no public page at ${path}. ${advice}`)
  }

  return { tours, tourAt, has, require }
}

export const toursWithSeats = async (payload: Payload) =>
  new Set((await listOffers(payload)).flatMap((it) => (it.status === 'open' ? it.tourId : [])))

export async function audiencesByCountry(payload: Payload) {
  const { docs } = await payload.find({ ...all, collection: 'audiences' })
  return docs.map(({ id, name, country }) => ({
    id,
    name,
    country: countryName(countryCode(country)),
  }))
}

const uploadFor = (uploads: AudienceUpload[], campaign: Campaign, audience: string) =>
  uploads.find(
    (upload) =>
      upload.audience === audience &&
      upload.network === campaign.platform &&
      upload.mode === campaign.mode &&
      upload.accountId === campaign.accountId,
  )

export type Fault = { field: 'tour' | 'landingPath' | 'audiences'; reason: string }

/** Returns a function that gives the reason why a campaign must not run, if there is one. */
export async function faultFinder(payload: Payload) {
  const [pages, audiences, { docs: uploads }] = await Promise.all([
    publicPages(payload),
    audiencesByCountry(payload),
    payload.find({ ...all, collection: 'audience-uploads' }),
  ])

  function pageFault({ tour, landingPath }: Campaign): Fault | undefined {
    const own = pages.tours.find(({ id }) => id === idOf(tour))
    if (tour && !own)
      return { field: 'tour', reason: 'Its tour is unpublished, unlisted or deleted.' }
    if (!pages.has(landingPath))
      return { field: 'landingPath', reason: `The site has no public page at ${landingPath}.` }
    if (own?.publishedSlugs?.includes(landingPath.slice(1)) && pages.tourAt(landingPath) !== own)
      return {
        field: 'landingPath',
        reason: `${landingPath} now leads to another ${pages.tourAt(landingPath) ? 'tour' : 'page'}.`,
      }
  }

  function listFault(campaign: Campaign, id: string): Fault | undefined {
    const audience = audiences.find((each) => each.id === id)
    if (!audience) return { field: 'audiences', reason: 'One of its audiences has been deleted.' }
    if (campaign.status === 'draft') return undefined
    const list = uploadFor(uploads, campaign, id)?.remoteId
    // A list that was deleted and uploaded again has a new id at the network.
    if (list && ((campaign.lists as string[] | null)?.includes(list) ?? true)) return undefined
    const reason = `Its list “${audience.name}” has been deleted at ${networkLabels[campaign.platform]}.`
    return { field: 'audiences', reason }
  }

  return (campaign: Campaign) =>
    pageFault(campaign) ??
    campaign.audiences?.map((audience) => listFault(campaign, idOf(audience))).find(Boolean)
}

export async function requireNoFault(payload: Payload, campaign: Campaign) {
  const fault = (await faultFinder(payload))(campaign)
  if (!fault) return
  const isPermanent = fault.field === 'audiences' && campaign.status !== 'draft'
  const remedy = isPermanent
    ? 'It cannot run without it, so create a new campaign.'
    : 'Fix that, or edit the campaign.'
  throw fieldRefusal(fault.field, `${fault.reason} ${remedy}`, 409)
}

export type Findings = {
  fault?: Fault
  warnings: string[]
  /** The first warning that means that its money is being wasted. */
  waste?: string
}

/**
 * Returns a function that finds a campaign's fault, which stops it, and its warnings, which do not.
 */
export async function checker(payload: Payload) {
  const [faultOf, pages, audiences, withSeats, { docs: uploads }] = await Promise.all([
    faultFinder(payload),
    publicPages(payload),
    audiencesByCountry(payload),
    toursWithSeats(payload),
    payload.find({ ...all, collection: 'audience-uploads' }),
  ])
  return (campaign: Campaign): Findings => {
    if (campaign.mode === 'demo') return { warnings: [] }
    const tour =
      pages.tourAt(campaign.landingPath) ?? pages.tours.find(({ id }) => id === idOf(campaign.tour))
    const chosen = campaign.audiences?.map((audience) => idOf(audience)) ?? []
    const fault = faultOf(campaign)
    // Only Meta is affected, because Google also shows an ad to people outside its lists.
    const reachesNobody =
      !fault &&
      campaign.platform === 'facebook' &&
      chosen.length > 0 &&
      chosen.every((id) => uploadFor(uploads, campaign, id)?.members === 0)
    const wasteful = [
      ...(reachesNobody ? [EMPTY_LISTS] : []),
      ...(tour && !withSeats.has(tour.id) ? [NO_SEATS] : []),
    ]
    return {
      fault,
      waste: wasteful[0],
      warnings: [
        ...wasteful,
        ...missedCountries({ audiences: chosen, locations: campaign.locations ?? [] }, audiences),
      ],
    }
  }
}
