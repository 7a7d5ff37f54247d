import type {
  CollectionSlug,
  DataFromGlobalSlug,
  GlobalSlug,
  Payload,
  PayloadRequest,
} from 'payload'
import { SAMPLES_REMOVED } from '@/features/platform/samples/ledger'
import { now } from '@/lib/base/clock'
import { dayIn } from '@/lib/base/time-zone'
import { count } from '@/lib/base/words'
import { addPictures, pictureKey } from './add-pictures'
import { about } from './content/about'
import { audiences } from './content/audiences'
import { contactPage } from './content/contact-page'
import { faqs } from './content/faqs'
import { georgiaTour } from './content/georgia-tour'
import { home } from './content/home'
import { informationForm } from './content/information-form'
import { moldovaTour } from './content/moldova-tour'
import { ownPages } from './content/own-pages'
import { pictures } from './content/pictures'
import { policies } from './content/policies'
import { privacy, shortPrivacy } from './content/privacy'
import { header, mailWording, site } from './content/site'
import { stefanoTour } from './content/stefano-tour'
import { shortTerms, terms } from './content/terms'
import { toursPage } from './content/tours-page'
import type { SampleIds } from './content/types'
import { departureIn, FIRST_YEAR, nextRunYear } from './departures'
import { addOnce, findEntry, ledger } from './ledger'

const tours = [georgiaTour, stefanoTour, moldovaTour]

type Add = (key: string, create: Parameters<typeof addOnce>[2]) => Promise<void>

/** The ids of the samples that still exist, so that nothing new points at a deleted record. */
export async function sampleIds(payload: Payload): Promise<SampleIds> {
  const living = new Set<string>()
  for (const collection of ['gallery-images', 'policies', 'tours', 'pages'] as const) {
    const { docs } = await payload.find({ collection, select: {}, depth: 0, pagination: false })
    for (const { id } of docs) living.add(id)
  }
  const entries = await ledger(payload)
    .find({ recordId: { $in: [...living] } })
    .toArray()
  const ids = new Map(entries.map(({ _id, recordId }) => [_id, recordId]))
  return {
    picture: (name) => ids.get(pictureKey(name)),
    gallery: (set) =>
      pictures
        .filter(({ name }) => name.startsWith(`${set}-`))
        .flatMap(({ name }) => ids.get(pictureKey(name)) ?? []),
    policy: (name) => ids.get(`policies:${name}`),
    tour: (slug) => ids.get(`tours:${slug}`),
    page: (slug) => ids.get(`pages:${slug}`),
  }
}

async function exists(req: PayloadRequest, collection: CollectionSlug, field: string, is: string) {
  const where = { [field]: { equals: is } }
  return (await req.payload.count({ collection, where, req })).totalDocs > 0
}

async function addPolicies(payload: Payload, add: Add) {
  for (const [name, { defaultFor, ...policy }] of Object.entries(policies)) {
    await add(`policies:${name}`, async (req) => {
      // The newest default policy replaces the older one, and a sample must not replace the owner's
      // default.
      const claimed = await exists(req, 'policies', 'defaultFor', defaultFor)
      const data = { ...policy, defaultFor: claimed ? null : defaultFor, isSample: true }
      return payload.create({ collection: 'policies', data, req })
    })
  }
}

async function addTours(payload: Payload, add: Add) {
  const ids = await sampleIds(payload)
  for (const { slug, page } of tours) {
    await add(`tours:${slug}`, async (req) => {
      if (await exists(req, 'tours', 'slug', slug)) return
      const data = { ...page(ids), slug, _status: 'published' as const }
      return payload.create({ collection: 'tours', data, depth: 0, req })
    })
  }
}

async function addDepartures(payload: Payload, add: Add) {
  const ids = await sampleIds(payload)
  const policy = ids.policy('group')
  for (const { slug, run } of tours) {
    const tour = ids.tour(slug)
    if (!tour || !policy) continue
    // The keys contain no year. Otherwise seeding in a later year would add another departure.
    const years = { past: FIRST_YEAR, next: nextRunYear(run, now()) }
    for (const [which, year] of Object.entries(years)) {
      const data = { ...departureIn(year, run), tour, policy }
      await add(`departures:${slug}:${which}`, (req) =>
        payload.create({ collection: 'departures', data, depth: 0, req }),
      )
    }
  }
}

async function addOwnPages(payload: Payload, add: Add) {
  // The home page is added after these, so a site that has it was seeded by an earlier version.
  if ((await payload.findGlobal({ slug: 'home', depth: 0 })).updatedAt) return
  for (const [slug, page] of Object.entries(ownPages)) {
    const data = { ...page(await sampleIds(payload)), slug, _status: 'published' as const }
    await add(`pages:${slug}`, async (req) => {
      if (await exists(req, 'pages', 'slug', slug)) return
      if (await exists(req, 'tours', 'slug', slug)) return
      return payload.create({ collection: 'pages', data, depth: 0, req })
    })
  }
}

async function addPages(payload: Payload, add: Add) {
  const ids = await sampleIds(payload)
  for (const [name, data] of Object.entries(faqs(ids))) {
    await add(`faqs:${name}`, (req) => payload.create({ collection: 'faqs', data, depth: 0, req }))
  }

  const lastUpdated = dayIn('UTC', now())
  for (const page of [terms(ids), shortTerms(ids), privacy, shortPrivacy, informationForm]) {
    await add(`legal-pages:${page.path}`, async (req) => {
      if (await exists(req, 'legal-pages', 'path', page.path)) return
      const data = { ...page, lastUpdated, isSample: true }
      return payload.create({ collection: 'legal-pages', data, depth: 0, req })
    })
  }

  const globals: [GlobalSlug, Partial<DataFromGlobalSlug<GlobalSlug>>][] = [
    ['site', site],
    ['brand', { logo: 'sample' }],
    ['header', header],
    ['booking-mail', mailWording],
    ['home', home(ids)],
    ['about', about(ids)],
    ['contact-page', contactPage(ids)],
    ['tours-page', toursPage(ids)],
  ]
  for (const [slug, data] of globals) {
    await add(`globals:${slug}`, async (req) => {
      if ((await payload.findGlobal({ slug, depth: 0, req })).updatedAt) return
      return payload.updateGlobal({ slug, data, depth: 0, req })
    })
  }
}

async function addAudiences(payload: Payload, add: Add) {
  const ids = await sampleIds(payload)
  for (const [segmentId, { tours: slugs = [], ...audience }] of Object.entries(audiences)) {
    const tours = slugs.flatMap((slug) => ids.tour(slug) ?? [])
    // If all its tours were deleted, the audience would have no filter and would include everyone.
    if (slugs.length && !tours.length) continue
    await add(`audiences:${segmentId}`, (req) =>
      payload.create({
        collection: 'audiences',
        data: { ...audience, segmentId, tours },
        depth: 0,
        req,
      }),
    )
  }
}

/**
 * Adds the samples that were never added. Samples that were edited, deleted or replaced are left as
 * they are.
 */
export async function addSamples(payload: Payload) {
  if (await findEntry(payload, SAMPLES_REMOVED))
    return console.log('The owner has removed the samples, so none are added.')
  let total = await addPictures(payload)
  const add: Add = async (key, create) => {
    if ((await addOnce(payload, key, create)).added) total++
  }
  for (const step of [addPolicies, addTours, addDepartures, addOwnPages, addPages, addAudiences])
    await step(payload, add)
  console.log(total ? `Added ${count(total, 'sample record')}.` : 'There are no samples to add.')
}
