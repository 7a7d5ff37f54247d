import type { Payload } from 'payload'
import { OTHER_SOURCES } from '@/features/analytics/rules'
import { countsHere } from '@/features/platform/trade-mode/rules'
import type { Day } from '@/lib/base/day'
import { aggregate, modelOf } from '@/lib/db/model'
import { keptOrPast, pastRecords } from '@/lib/db/past-records'
import { sinceLastCount } from '@/lib/db/progress'
import { env } from '@/lib/env'
import type { Period } from './period'
import { createdDay, during } from './scope'

const MAX_ROWS = 2000

/** The fields by which each list counts a day's inquiries. */
const lists = {
  kinds: {
    verificationStatus: '$verificationStatus',
    country: '$country',
    source: '$source',
    origin: { channel: '$origin.channel' },
  },
  origins: { source: '$origin.source', channel: '$origin.channel' },
}
type List = keyof typeof lists

type Row = { count: number; isDemo?: boolean }
type DayOfInquiries = { _id: Day; timeZone: string; count: number; real: number } & Record<
  List,
  Row[]
>

/** A cache of daily counts. Unlike the visit totals, it can be rebuilt from the records. */
const inquiryTotals = (payload: Payload) =>
  payload.db.connection.collection<DayOfInquiries>('inquiry-totals')

const sumOf = (rows: Row[]) => rows.reduce((sum, { count }) => sum + count, 0)

async function countDay(payload: Payload, day: Day) {
  const rowsBy = (fields: object) =>
    aggregate<Row>(payload, 'inquiries', [
      ...keptOrPast('inquiries', { createdAt: during({ from: day, to: day }) }),
      { $group: { _id: { tour: '$tour', isDemo: '$isDemo', ...fields }, count: { $sum: 1 } } },
      { $replaceWith: { $mergeObjects: ['$_id', { day, count: '$count' }] } },
    ])
  async function listOf(fields: object) {
    const rows = await rowsBy(fields)
    // Anyone can invent sources, so they are merged when a day's record would grow too large.
    return rows.length > MAX_ROWS ? rowsBy({ ...fields, source: OTHER_SOURCES }) : rows
  }
  const [kinds, origins] = await Promise.all([listOf(lists.kinds), listOf(lists.origins)])
  const count = sumOf(kinds)
  const real = sumOf(kinds.filter(({ isDemo }) => !isDemo))
  const totals = { timeZone: env().TIME_ZONE, count, real, kinds, origins }
  if (count) await inquiryTotals(payload).replaceOne({ _id: day }, totals, { upsert: true })
  else await inquiryTotals(payload).deleteOne({ _id: day })
}

const daysOf = (payload: Payload, inquiries: object[]) =>
  aggregate<Row & { _id: Day }>(payload, 'inquiries', [
    ...inquiries,
    { $group: { _id: createdDay(), count: { $sum: 1 } } },
  ])

/** Finds the days whose cached count is wrong, which is the only trace of a deleted inquiry. */
async function daysThatDisagree(payload: Payload) {
  const [counted, kept, past] = await Promise.all([
    inquiryTotals(payload)
      .find({}, { projection: { count: 1, timeZone: 1 } })
      .toArray(),
    modelOf(payload, 'inquiries').collection.countDocuments({}, { hint: '_id_' }),
    pastRecords(payload, 'inquiries').countDocuments(),
  ])
  const counts = new Map(
    counted.map(({ _id, count, timeZone }) => [_id, timeZone === env().TIME_ZONE ? count : NaN]),
  )
  if ([...counts.values()].reduce((sum, count) => sum + count, 0) === kept + past) return []
  const days = await daysOf(payload, keptOrPast('inquiries', { createdAt: { $type: 'date' } }))
  const actual = new Map(days.map(({ _id, count }) => [_id, count]))
  return [...new Set([...counts.keys(), ...actual.keys()])].filter(
    (day) => counts.get(day) !== actual.get(day),
  )
}

/** Recounts each day whose inquiries have changed. */
export const updateInquiryTotals = (payload: Payload) =>
  sinceLastCount(payload, 'inquiry-totals', async ($gte) => {
    // The address check does not change `updatedAt`.
    const changed = await daysOf(payload, [
      { $match: { $or: [{ updatedAt: { $gte } }, { checkedAt: { $gte } }] } },
    ])
    for (const { _id } of changed) await countDay(payload, _id)
    for (const day of await daysThatDisagree(payload)) await countDay(payload, day)
  })

/** Runs a pipeline on the period's cached rows. Each row represents `count` inquiries. */
export const aggregateTotals = <Result extends object>(
  payload: Payload,
  list: List,
  { from, to }: Period,
  pipeline: object[],
) =>
  inquiryTotals(payload)
    .aggregate<Result>([
      { $match: { _id: { $gte: from, $lte: to } } },
      { $project: { [list]: 1 } },
      { $unwind: `$${list}` },
      { $replaceWith: `$${list}` },
      ...pipeline,
    ])
    .toArray()

export async function countAllInquiries(payload: Payload) {
  const count = { $sum: countsHere('demo') ? '$count' : '$real' }
  return sumOf(
    await inquiryTotals(payload)
      .aggregate<Row>([{ $group: { _id: null, count } }])
      .toArray(),
  )
}
