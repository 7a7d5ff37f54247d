// Everything that points at a sample. It goes by the config, so it covers any new collection.
import type {
  CollectionSlug,
  FlattenedField,
  PayloadRequest,
  SanitizedCollectionConfig,
} from 'payload'
import { nounOf } from '@/features/catalog/content/find-uses'
import { trialFilters } from '@/features/office/trial/remove-records'
import { count } from '@/lib/base/words'
import { untypedCollection } from '@/lib/db/model'
import { pastRecords } from '@/lib/db/past-records'
import { inSession } from '@/lib/db/transaction'
import { titleOf, type Samples } from './find-samples'
import { without } from './sample-fields'
import { objectIds, readGlobal, readRecords } from './store'

export type Use = {
  /** The id of the sample. */
  of: string
  by: string
  /** The id of the record that uses it, which may be another sample. */
  byId?: string
  /** It goes when the trial records are removed. */
  isTrial?: boolean
}

/** A visit to a page is no reason to keep the page. */
const NO_REASON = /^(sessions|payload-.+)$/

/** These name records inside rich text or JSON, as the site's content does. */
const READ_WHOLE = ['announcements', 'quotes']

const idsIn = (value: unknown) =>
  new Set(JSON.stringify(value).match(/(?<=")[0-9a-f]{24}(?=")/g) ?? [])

function relationPaths(fields: FlattenedField[], targets: Set<string>): string[] {
  return fields.flatMap((field) => {
    if ('flattenedFields' in field)
      return relationPaths(field.flattenedFields, targets).map((path) => `${field.name}.${path}`)
    if (field.type !== 'relationship' && field.type !== 'upload') return []
    if (![field.relationTo].flat().some((slug) => targets.has(slug))) return []
    return Array.isArray(field.relationTo) ? `${field.name}.value` : field.name
  })
}

async function inContent(req: PayloadRequest, slug: CollectionSlug, trial: object[]) {
  const { payload } = req
  const trialIds = trial.length
    ? await untypedCollection(payload, slug).distinct('_id', { $or: trial }, await inSession(req))
    : []
  const trials = new Set(trialIds.map(String))
  return (await readRecords(req, slug)).flatMap((stored) => {
    const byId = stored.record._id
    const by = `the ${nounOf(payload, slug)} “${titleOf(payload, slug, stored.latest ?? stored.record)}”`
    return [...idsIn(stored)].map((of): Use => ({ of, by, byId, isTrial: trials.has(byId) }))
  })
}

/** For collections that may be too large to read: MongoDB counts the records for each sample. */
async function inRelations(
  req: PayloadRequest,
  { slug, labels, flattenedFields }: SanitizedCollectionConfig,
  { records }: Samples,
  trial: object[],
) {
  const ids = objectIds(records.map(({ id }) => id))
  const [one = '', many] = [labels.singular, labels.plural].map((each) =>
    String(each).toLowerCase(),
  )
  const kinds: { filter: object; isTrial?: true }[] = trial.length
    ? [{ filter: { $nor: trial } }, { filter: { $or: trial }, isTrial: true }]
    : [{ filter: {} }]
  const uses: Use[] = []
  for (const path of relationPaths(flattenedFields, new Set(records.map((r) => r.collection)))) {
    for (const { filter, isTrial } of kinds) {
      const pipeline = [
        { $match: { [path]: { $in: ids }, ...filter } },
        { $group: { _id: `$${path}`, total: { $sum: 1 } } },
      ]
      const groups = untypedCollection(req.payload, slug).aggregate(pipeline, await inSession(req))
      const totals = new Map<string, number>()
      for (const { _id, total } of await groups.toArray())
        for (const id of idsIn(_id)) totals.set(id, (totals.get(id) ?? 0) + total)
      const mode = isTrial ? 'trial ' : ''
      for (const [of, total] of totals)
        uses.push({ of, by: count(total, mode + one, mode + many), isTrial })
    }
  }
  return uses
}

async function inGlobals(req: PayloadRequest, { globals }: Samples) {
  const uses: Use[] = []
  for (const { slug, label } of req.payload.config.globals) {
    const going = globals.find((each) => each.slug === slug)?.fields ?? []
    const left = (await readGlobal(req, slug)).map((copy) => without(copy, going))
    uses.push(...[...idsIn(left)].map((of) => ({ of, by: `“${label}”` })))
  }
  return uses
}

async function inReports(req: PayloadRequest) {
  const uses: Use[] = []
  const real = { isDemo: { $ne: true }, mode: { $in: ['live', null] } } as object
  for (const slug of ['inquiries', 'bookings'] as const) {
    for (const field of ['tour', 'departure']) {
      const ids = await pastRecords(req.payload, slug).distinct(field, real, await inSession(req))
      uses.push(...[...idsIn(ids)].map((of) => ({ of, by: `the figures of past ${slug}` })))
    }
  }
  return uses
}

/** The sample fields of the globals are left out, since they go. */
export async function findUses(req: PayloadRequest, samples: Samples): Promise<Use[]> {
  const trials = await trialFilters(req.payload)
  const sampleCollections = new Set<string>(samples.records.map(({ collection }) => collection))
  const uses = [await inGlobals(req, samples), await inReports(req)]
  for (const config of req.payload.config.collections) {
    const { slug, custom } = config
    if (NO_REASON.test(slug)) continue
    const trial = trials.filter((each) => each.slug === slug).map(({ filter }) => filter)
    const isContent =
      custom?.shownOnSite || sampleCollections.has(slug) || READ_WHOLE.includes(slug)
    uses.push(
      await (isContent ? inContent(req, slug, trial) : inRelations(req, config, samples, trial)),
    )
  }
  const ids = new Set(samples.records.map(({ id }) => id))
  return uses.flat().filter(({ of, byId }) => ids.has(of) && of !== byId)
}
