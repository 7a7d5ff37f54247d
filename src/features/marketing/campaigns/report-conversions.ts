import type { Types } from 'mongoose'
import type { Payload } from 'payload'
import { markReported } from '@/features/analytics/origin'
import { changeConnection, connectionKey } from '@/features/marketing/ad-networks/store'
import { DAY_MS, HOUR_MS, msAgo, now } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'
import type { AdNetwork } from '@/providers/ads'
import { conversionsWhere, slugOf, type Kind } from './conversions'

const CLICKS = { google: ['gclid', 'gbraid', 'wbraid'], facebook: ['fbclid'] }
const TRIES = 3
const RETRY_MS = 12 * HOUR_MS
const KEPT_MS = 30 * DAY_MS

/**
 * Conversions that a network has received. Kept until it reports that it has processed them all.
 */
type Upload = {
  connection: string
  kind: Kind
  records: Types.ObjectId[]
  receipts: string[]
  sentAt: Date
  tries: number
  hasFailed?: boolean
  /** Why this attempt or the previous attempt failed. */
  detail?: string
}

const uploads = (payload: Payload) => payload.db.connection.collection<Upload>('conversion-uploads')

/** Safe to repeat after a lost response, because the network deduplicates conversions by id. */
async function send(
  payload: Payload,
  network: AdNetwork,
  kind: Kind,
  filter: object,
  earlier?: Upload,
) {
  const { records, conversions } = await conversionsWhere(payload, network, kind, filter)
  const receipts = records.length ? await network.reportConversions(conversions) : []
  if (receipts.length)
    await uploads(payload).insertOne({
      connection: connectionKey(network.name)._id,
      ...{ kind, records, receipts, sentAt: now(), tries: (earlier?.tries ?? 0) + 1 },
      ...(earlier && { detail: earlier.detail }),
    })
  return records
}

async function sendNew(payload: Payload, network: AdNetwork, kind: Kind) {
  const { name, mode } = network
  const mark = `${name} ${mode}`
  const tags = await modelOf(payload, 'campaigns').distinct('tag', { platform: name, mode })
  const sent = await send(payload, network, kind, {
    $or: [
      { 'origin.campaign': { $in: tags } },
      ...CLICKS[name].map((click) => ({ [`origin.clickIds.${click}`]: { $gt: '' } })),
    ],
    'origin.reportedTo': { $ne: mark },
  })
  await markReported(payload, slugOf[kind], sent, mark)
}

/** Asks how earlier uploads went, and sends a failed one again. */
async function checkUploads(payload: Payload, network: AdNetwork) {
  const ours = { connection: connectionKey(network.name)._id }
  await uploads(payload).deleteMany({ sentAt: { $lt: msAgo(KEPT_MS) } })
  for (const upload of await uploads(payload).find(ours).toArray()) {
    const { _id, kind, records, receipts, sentAt, tries, hasFailed } = upload
    if (!hasFailed) {
      const { status, detail } = (await network.conversionState?.(receipts)) ?? {}
      if (status === 'done') await uploads(payload).deleteOne({ _id })
      else if (status !== 'processing')
        await uploads(payload).updateOne({ _id }, { $set: { hasFailed: true, detail } })
    } else if (tries < TRIES && sentAt <= msAgo(RETRY_MS)) {
      await send(payload, network, kind, { _id: { $in: records } }, upload)
      await uploads(payload).deleteOne({ _id })
    }
  }

  const details = await uploads(payload).distinct('detail', ours)
  const conversionError = `Some conversions were not counted. ${details.join(' ')} Each is sent up to ${TRIES} times.`
  await changeConnection(
    payload,
    network.name,
    details.length ? { $set: { conversionError } } : { $unset: { conversionError: 1 } },
  )
}

/**
 * Reports to a network the inquiries and paid bookings that its ads brought, for people with
 * advertising consent.
 */
export async function reportConversions(payload: Payload, network: AdNetwork) {
  for (const kind of ['inquiry', 'booking'] as const)
    if (network.takesConversions(kind)) await sendNew(payload, network, kind)
  await checkUploads(payload, network)
}
