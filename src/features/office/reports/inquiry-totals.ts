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

const MOST_ROWS = 2000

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

/** Only a shortcut: unlike the totals of visits, they follow the records and can be made again. */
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
    // Anyone can make up a source, and a day's record must stay small.
    return rows.length > MOST_ROWS ? rowsBy({ ...fields, source: OTHER_SOURCES }) : rows
  }
  const [kinds, origins] = await Promise.all([listOf(lists.kinds), listOf(lists.origins)])
  const [count, real] = [sumOf(kinds), sumOf(kinds.filter(({ isDemo }) => !isDemo))]
  const totals = { timeZone: env().TIME_ZONE, count, real, kinds, origins }
  if (count) await inquiryTotals(payload).replaceOne({ _id: day }, totals, { upsert: true })
  else await inquiryTotals(payload).deleteOne({ _id: day })
}

const daysOf = (payload: Payload, inquiries: object[]) =>
  aggregate<Row & { _id: Day }>(payload, 'inquiries', [
    ...inquiries,
    { $group: { _id: createdDay(), count: { $sum: 1 } } },
  ])

/** A deleted inquiry leaves no mark, and shows only in that the counts no longer agree. */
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

/** Counts again each day whose inquiries have changed. */
export const updateInquiryTotals = (payload: Payload) =>
  sinceLastCount(payload, 'inquiry-totals', async ($gte) => {
    // The check of an address leaves `updatedAt` alone.
    const changed = await daysOf(payload, [
      { $match: { $or: [{ updatedAt: { $gte } }, { checkedAt: { $gte } }] } },
    ])
    for (const { _id } of changed) await countDay(payload, _id)
    for (const day of await daysThatDisagree(payload)) await countDay(payload, day)
  })

/** Runs a pipeline on the rows of the period's days, each of which stands for `count` inquiries. */
export const overTotals = <Result extends object>(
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
