import type { Payload, PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { lastRestore } from '@/features/platform/backup/restore-hold'
import { countedFilter, siteMode, type TradeMode } from '@/features/platform/trade-mode/rules'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { modelOf } from '@/lib/db/model'
import { inSession, inTransaction } from '@/lib/db/transaction'
import { operatorDay } from '@/lib/env/operator-day'

type Counter = {
  /** The series, such as `2027` or `TRIAL-2027`. */
  _id: string
  last: number
  /** The time of the restore after which the owner last confirmed this number. */
  restoredAt?: Date
}

const counters = (payload: Payload) => payload.db.connection.collection<Counter>('invoice-series')

const MODE_MARKS = { live: '', sandbox: 'TEST', simulated: 'TRIAL', demo: 'DEMO' }
const PRO_FORMA_MARK = 'PF'

export const RESERVED_PREFIXES = [...Object.values(MODE_MARKS).filter(Boolean), PRO_FORMA_MARK]

type Kind = { mode: TradeMode; isProForma?: boolean | null; prefix?: string | null }

/** Trials and pro formas have series of their own, so that they leave no gap among real invoices. */
export const seriesFor = ({ mode, isProForma, prefix }: Kind, day = operatorDay()) =>
  [MODE_MARKS[mode], isProForma && PRO_FORMA_MARK, prefix, day.slice(0, 4)]
    .filter(Boolean)
    .join('-')

export const numberIn = (series: string, sequence: number) =>
  `${series}-${String(sequence).padStart(4, '0')}`

/** A backup knows nothing of the numbers that were given out after it. */
async function stateOf(req: PayloadRequest, series: string) {
  const counter = await counters(req.payload).findOne({ _id: series }, await inSession(req))
  const restoredAt = (await lastRestore(req))?.restoredAt
  const waits =
    restoredAt !== undefined &&
    series.slice(-4) <= operatorDay(restoredAt).slice(0, 4) &&
    counter?.restoredAt?.getTime() !== restoredAt.getTime()
  return { series, last: counter?.last ?? 0, waits, restoredAt }
}

/** Call it in the transaction that stores the invoice: then neither outlives a crash alone. */
export async function takeNumber(req: PayloadRequest, series: string) {
  const { last, waits } = await stateOf(req, series)
  if (waits)
    throw new Refusal(
      409,
      `The site was restored from a backup. The owner must first confirm the last number used in the series ${series}, above the list of invoices.`,
      { code: 'confirm-last-number', series },
    )
  const options = { ...(await inSession(req)), upsert: true }
  await counters(req.payload).updateOne({ _id: series }, { $set: { last: last + 1 } }, options)
  return last + 1
}

/** For an invoice that is put back after a restore. */
export async function noteNumberUsed(req: PayloadRequest, series: string, last: number) {
  const options = { ...(await inSession(req)), upsert: true }
  await counters(req.payload).updateOne({ _id: series }, { $max: { last } }, options)
}

/** The series that could be used today, and whose last number the owner has yet to confirm. */
export async function seriesToConfirm(req: PayloadRequest) {
  if (!(await lastRestore(req))) return []
  const { payload } = req
  const { prefix, isProForma } = await payload.findGlobal({ slug: 'invoice-settings', req })
  const modes = await modelOf(payload, 'bookings').distinct('mode', countedFilter('bookings'))
  const titles = await modelOf(payload, 'invoices').distinct(
    'isProForma',
    countedFilter('invoices'),
  )
  const names = [siteMode(), ...modes].flatMap((mode) =>
    [isProForma, ...titles].map((each) => seriesFor({ mode, prefix, isProForma: each })),
  )
  const states = []
  for (const series of new Set(names)) states.push(await stateOf(req, series))
  return states.filter(({ waits }) => waits)
}

export const confirmLastNumber = (req: PayloadRequest, series: string, confirmed: number) =>
  inTransaction(req, async () => {
    const state = (await seriesToConfirm(req)).find((each) => each.series === series)
    if (!state) throw fieldRefusal('series', 'This series does not wait for a confirmation.', 409)
    if (confirmed < state.last)
      throw fieldRefusal('last', `${numberIn(series, state.last)} has been used already.`)
    await counters(req.payload).updateOne(
      { _id: series },
      { $set: { last: confirmed, restoredAt: state.restoredAt } },
      { ...(await inSession(req)), upsert: true },
    )
    const summary = `Invoices go on at ${numberIn(series, confirmed + 1)}`
    await audit(req, { action: 'restore', summary })
  })

export async function deleteSeriesOf(payload: Payload, modes: Exclude<TradeMode, 'live'>[]) {
  for (const mode of modes)
    await counters(payload).deleteMany({ _id: { $regex: `^${MODE_MARKS[mode]}-` } })
}
