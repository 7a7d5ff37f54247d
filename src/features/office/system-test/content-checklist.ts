// What is still the sample's. The launch checklist and the set-up guide both ask here.
import type { CollectionSlug, Payload, Where } from 'payload'
import { requiredLegalPages } from '@/features/catalog/content/legal-pages'
import { publicPhotos } from '@/features/catalog/gallery/public-photos'
import { isStillSample, type Samples } from '@/features/office/samples/find-samples'
import { NO_NAME_YET } from '@/features/platform/company/company'
import { count, withAnd } from '@/lib/base/words'
import { published } from '@/lib/cms/access'
import { operatorDay } from '@/lib/env/operator-day'
import type { Site } from '@/payload-types'
import type { Task } from './checklist-item'

export const SITE_SETTINGS = '/admin/globals/site'
export const SAMPLES_VIEW = '/admin/samples'
const NAMED = 6

const marked = { isSample: { equals: true } }

const some = (names: string[]) =>
  withAnd(names.length > NAMED ? [...names.slice(0, NAMED), `${names.length - NAMED} more`] : names)

export function brandTasks({ name }: Site, { globals }: Samples): Task[] {
  const isSample = (slug: string, path: string) =>
    globals.some((each) => each.slug === slug && each.fields.some((field) => field.path === path))
  const href = SITE_SETTINGS
  return [
    isSample('site', 'name') && { text: `Sample name: ${name}`, href },
    name === NO_NAME_YET && { text: `No name yet: the site is called “${name}”`, href },
    isSample('brand', 'logo') && { text: 'Sample logo', href: '/admin/globals/brand' },
  ].filter((task) => task !== false)
}

export const contactTasks = ({ contact }: Site): Task[] =>
  contact?.isSample ? [{ text: 'Sample contact details', href: SITE_SETTINGS }] : []

async function tasksFor(payload: Payload, collection: CollectionSlug, what: string, where: Where) {
  const { docs } = await payload.db.find<{ id: string; title?: string; name?: string }>({
    collection,
    where,
    pagination: false,
  })
  return docs.map(({ id, title, name }) => ({
    text: `${what}: ${title ?? name}`,
    href: `/admin/collections/${collection}/${id}`,
  }))
}

export async function legalTasks(payload: Payload): Promise<Task[]> {
  const { docs } = await payload.find({
    collection: 'legal-pages',
    select: { path: true, _status: true },
    pagination: false,
  })
  const missing = Object.entries(requiredLegalPages).flatMap(([path, title]) => {
    const page = docs.find((each) => each.path === path)
    if (page?._status === 'published') return []
    return {
      text: `${page ? 'Unpublished' : 'Missing'} legal text: ${title}, at ${path}`,
      href: `/admin/collections/legal-pages/${page?.id ?? 'create'}`,
    }
  })
  const samples = { ...marked, ...published }
  return [...missing, ...(await tasksFor(payload, 'legal-pages', 'Sample legal text', samples))]
}

/** These carry a “Sample” mark, which is reported instead. */
const MARKED: CollectionSlug[] = ['departures', 'policies', 'legal-pages']

async function liveRecordTasks(payload: Payload, { records }: Samples): Promise<Task[]> {
  const photos = new Set((await publicPhotos(payload)).ids)
  const live = records.filter(
    (sample) => isStillSample(sample) && sample.record._status !== 'draft',
  )
  return payload.config.collections.flatMap(({ slug, labels, custom }) => {
    const own = live.filter(({ collection }) => collection === slug)
    if (!custom?.shownOnSite || MARKED.includes(slug) || !own.length) return []
    if (slug === 'tours')
      return own.map(({ title, href }) => ({ text: `Sample tour: ${title}`, href }))
    if (slug !== 'gallery-images') {
      const titles = own.map(({ title }) => `“${title}”`)
      return { text: `Samples under ${labels.plural}: ${some(titles)}`, href: SAMPLES_VIEW }
    }
    const shown = own.filter(({ id }) => photos.has(id)).length
    return shown
      ? { text: `${count(shown, 'sample picture')} on the site`, href: SAMPLES_VIEW }
      : []
  })
}

/** A tick box or a choice says nothing about the sample, and the name and logo have their own tasks. */
const wordTasks = ({ globals }: Samples): Task[] =>
  globals.flatMap(({ slug, label, href, fields }) => {
    const names = fields
      .filter(({ type }) => !['checkbox', 'select', 'radio'].includes(type))
      .filter(({ path }) => !['site.name', 'brand.logo'].includes(`${slug}.${path}`))
      .map((field) => field.label.split(' → ')[0] ?? '')
    const text = `Sample content in “${label}”: ${some([...new Set(names)])}`
    return names.length ? { text, href } : []
  })

export async function ownContentTasks(payload: Payload, site: Site, samples: Samples) {
  const or: Where[] = ['reviews', 'photographer'].map((name) => ({
    [`${name}.isSample`]: marked.isSample,
  }))
  const coming = { endDate: { greater_than_equal: operatorDay() } }
  return [
    ...brandTasks(site, samples),
    ...contactTasks(site),
    ...(site.reviews?.isSample ? [{ text: 'Sample review figures', href: SITE_SETTINGS }] : []),
    ...wordTasks(samples),
    ...(await liveRecordTasks(payload, samples)),
    ...(await tasksFor(payload, 'tours', 'Sample reviews or people', { ...published, or })),
    ...(await tasksFor(payload, 'departures', 'Sample departure', { ...marked, ...coming })),
    ...(await tasksFor(payload, 'policies', 'Sample policy', marked)),
    ...(await legalTasks(payload)),
  ]
}
