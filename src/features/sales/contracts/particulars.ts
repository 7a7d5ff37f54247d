import { createHash } from 'node:crypto'
import type { Payload, PayloadRequest } from 'payload'
import { informationForm } from '@/features/catalog/content/information-form'
import { publishedLegalPage } from '@/features/catalog/content/legal-pages'
import { textBlocks } from '@/features/catalog/content/text-blocks'
import { withDraftContent } from '@/features/catalog/departures/booked-tour'
import {
  policyStatements,
  type DescribePolicy,
} from '@/features/catalog/departures/policy-statement'
import { practicalFacts } from '@/features/catalog/tours/practical-facts'
import { under, type Block } from '@/features/platform/papers/paper'
import { formatDay } from '@/lib/base/day'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import { inSession } from '@/lib/db/transaction'
import { perContentVersion } from '@/lib/runtime/per-content-version'
import type { LegalPage, PolicyBlock, Tour } from '@/payload-types'

const copyOfTour = (tour: Tour) => ({
  id: tour.id,
  title: tour.title,
  places: tour.places,
  stay: tour.stay,
  facts: practicalFacts(tour),
  days: (tour.itinerary ?? []).map(({ title, description, lodging }) => ({
    title,
    blocks: [
      ...textBlocks(description),
      ...(lodging ? [{ type: 'text', text: `Overnight: ${lodging}` } as const] : []),
    ],
  })),
  included: (tour.included ?? []).flatMap(({ item }) => item || []),
  excluded: (tour.excluded ?? []).flatMap(({ item }) => item || []),
})

function copyOfPage(page: LegalPage | undefined, describePolicy: DescribePolicy): Block[] {
  if (!page) return []
  function policyBlocks(fields: object): Block[] {
    // The prices of other departures are no part of this booking.
    if ((fields as PolicyBlock).shows === 'prices') return []
    const { title, table = [], text } = describePolicy(fields as PolicyBlock) ?? {}
    const [head, ...rows] = table
    if (!head) return text ? [{ type: 'text', text: `${title}. ${text}` }] : []
    const note: Block[] = text ? [{ type: 'note', text }] : []
    return [{ type: 'table', head: head.with(0, `${title}: ${head[0]}`), rows }, ...note]
  }
  const sample = page.isSample ? ' Sample text, not legal advice.' : ''
  return [
    { type: 'note', text: `Last updated: ${formatDay(page.lastUpdated)}.${sample}` },
    ...(page.intro ? [{ type: 'text', text: page.intro } as const] : []),
    ...(page.sections ?? []).flatMap(({ heading, body }) =>
      under(heading, textBlocks(body, policyBlocks), 'subheading'),
    ),
  ]
}

const legalTexts = perContentVersion(async (payload: Payload) => {
  const terms = await publishedLegalPage(payload, '/terms')
  const form = await informationForm(payload, await payload.findGlobal({ slug: 'site', depth: 0 }))
  const describePolicy = await policyStatements(payload)
  return { terms: copyOfPage(terms, describePolicy), form: copyOfPage(form, describePolicy) }
})

async function currentParticulars(req: PayloadRequest, departureId: string) {
  const departure = await findOrRefuse(req, 'departures', departureId)
  const tour = await findOrRefuse(req, 'tours', idOf(departure.tour))
  const { capacity, minimumGroup, minimumGroupDays } = departure
  return {
    departureId,
    group: { capacity, minimumGroup, minimumGroupDays },
    tour: copyOfTour(await withDraftContent(req.payload, tour)),
    ...(await legalTexts(req.payload)),
  }
}

/** What a traveller is told about the trip, and the terms. Only a private trip's can name anyone. */
export type Particulars = Awaited<ReturnType<typeof currentParticulars>>

/** Bookings that accepted the same texts share one copy, whose id is a hash of those texts. */
const copies = ({ payload }: { payload: Payload }) =>
  payload.db.connection.collection<{ _id: string; json: string }>('particulars')

export const idOfParticulars = (particulars: Particulars) =>
  createHash('sha256').update(JSON.stringify(particulars)).digest('base64url')

/** Stores a copy, and returns its id. */
export async function keepParticulars(req: PayloadRequest, particulars: Particulars) {
  const _id = idOfParticulars(particulars)
  await copies(req).updateOne(
    { _id },
    { $setOnInsert: { json: JSON.stringify(particulars) } },
    { ...(await inSession(req)), upsert: true },
  )
  return _id
}

/**
 * The particulars as they were accepted, or today's if none were. After a move the terms stay, and
 * so does the tour's description unless it is another tour.
 */
export async function particularsFor(
  req: PayloadRequest,
  departureId: string,
  acceptedId?: string | null,
): Promise<Particulars> {
  const copy = acceptedId && (await copies(req).findOne({ _id: acceptedId }, await inSession(req)))
  const accepted = copy ? (JSON.parse(copy.json) as Particulars) : undefined
  if (accepted?.departureId === departureId) return accepted
  const current = await currentParticulars(req, departureId)
  if (!accepted) return current
  const tour = accepted.tour.id === current.tour.id ? accepted.tour : current.tour
  return { ...current, tour, terms: accepted.terms }
}

/** The ids of all copies that were made for these departures. */
export async function particularsOfDepartures(req: PayloadRequest, departureIds: string[]) {
  const starts = departureIds.map((id) => new RegExp(`^\\{"departureId":"${id}"`))
  return copies(req).distinct('_id', { json: { $in: starts } }, await inSession(req))
}

export async function deleteParticulars(req: PayloadRequest, ids: string[]) {
  await copies(req).deleteMany({ _id: { $in: ids } }, await inSession(req))
}

/** The longest notice for too small a group that any of these copies names, in days. */
export async function longestNoticeIn(req: PayloadRequest, ids: string[]) {
  // The group comes second in a copy, whose texts are long.
  const start = { $substrCP: ['$json', 0, 200] }
  const found = await copies(req)
    .find<{ start: string }>({ _id: { $in: ids } }, { projection: { start } })
    .toArray()
  const days = found.map(({ start }) => Number(/"minimumGroupDays":(\d+)/.exec(start)?.[1] ?? 0))
  return Math.max(0, ...days)
}
