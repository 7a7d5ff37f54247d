import type { Payload } from 'payload'
import { tourNames } from '@/features/catalog/tours/queries'
import { listTags } from '@/features/contacts/subscribers/tag-subscribers'
import { countedFilter } from '@/features/platform/trade-mode/rules'
import { aggregate, modelOf, type StoredFilter } from '@/lib/db/model'
import { operatorDay } from '@/lib/env/operator-day'

export const EVERYONE = 'everyone'

/**
 * A group is stored as one value, so that deleting its tag or tour cannot widen it to more people.
 */
export const GROUP = /^(everyone|travellers|(tag|source):.+|(inquirers|travellers):[0-9a-f]{24})$/

export type Group = { value: string; label: string }

const tagGroup = (tag: string) => ({ value: `tag:${tag}`, label: `Tagged “${tag}”` })

const sourceGroup = (source: string) => ({
  value: `source:${source}`,
  label: `Signed up through “${source}”`,
})

const MAX_SOURCES = 50

/** The commonest only, because a signup may name any source. */
async function listSources(payload: Payload) {
  const sources = await aggregate<{ _id: string }>(payload, 'subscribers', [
    { $match: { status: 'confirmed', ...countedFilter('subscribers') } },
    { $project: { source: { $setUnion: [['$source'], { $ifNull: ['$laterSources', []] }] } } },
    { $unwind: '$source' },
    { $match: { source: { $gt: '' } } },
    { $sortByCount: '$source' },
    { $limit: MAX_SOURCES },
  ])
  return sources.map(({ _id }) => _id).sort()
}

async function untaggedGroups(payload: Payload): Promise<Group[]> {
  const tours = await tourNames(payload)
  return [
    { value: EVERYONE, label: 'Every confirmed subscriber' },
    { value: 'travellers', label: 'Past travellers' },
    ...tours.map(({ id, title }) => ({
      value: `travellers:${id}`,
      label: `Travelled on ${title}`,
    })),
    ...tours.map(({ id, title }) => ({ value: `inquirers:${id}`, label: `Asked about ${title}` })),
  ]
}

export const listGroups = async (payload: Payload): Promise<Group[]> => [
  ...(await untaggedGroups(payload)),
  ...(await listTags(payload)).map(tagGroup),
  ...(await listSources(payload)).map(sourceGroup),
]

function partsOf(group: string) {
  const [kind, ...rest] = group.split(':')
  return { kind, of: rest.join(':') }
}

/** Returns undefined for a group whose tour has been deleted. */
export async function findGroup(payload: Payload, group: string): Promise<Group | undefined> {
  const { kind, of } = partsOf(group)
  if (kind === 'tag') return tagGroup(of)
  if (kind === 'source') return sourceGroup(of)
  return (await untaggedGroups(payload)).find(({ value }) => value === group)
}

async function pastTravellers(payload: Payload, tour: string) {
  const ended = await modelOf(payload, 'departures').distinct('_id', {
    endDate: { $lt: operatorDay() },
    cancelledAt: null,
    ...(tour && { tour }),
  })
  return modelOf(payload, 'bookings').distinct('email', {
    departure: { $in: ended },
    status: 'confirmed',
    ...countedFilter('bookings'),
  })
}

async function membersOf(payload: Payload, group: string) {
  const { kind, of } = partsOf(group)
  if (kind === EVERYONE) return {}
  if (kind === 'tag') return { tags: of }
  if (kind === 'source') return { $or: [{ source: of }, { laterSources: of }] }
  const addresses =
    kind === 'travellers'
      ? pastTravellers(payload, of)
      : modelOf(payload, 'inquiries').distinct('email', { tour: of, ...countedFilter('inquiries') })
  return { email: { $in: await addresses } }
}

/** The only people whom an announcement may reach, whatever its group. */
export const confirmedBy = (at: Date): StoredFilter<'subscribers'> => ({
  status: 'confirmed',
  confirmedAt: { $not: { $gt: at } },
  ...countedFilter('subscribers'),
})

/** The ids of a group's subscribers, in the order of sending. */
export const recipientIds = async (payload: Payload, { value }: Group, at: Date) =>
  modelOf(payload, 'subscribers')
    .collection.find(
      { ...confirmedBy(at), ...(await membersOf(payload, value)) },
      { projection: { _id: 1 }, sort: { _id: 1 } },
    )
    .map(({ _id }) => _id)
    .toArray()
