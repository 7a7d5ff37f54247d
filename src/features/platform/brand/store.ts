import type { Payload } from 'payload'
import { now } from '@/lib/base/clock'
import { databaseOf } from '@/lib/db/model'
import type { Tone } from './brand'

/** PNGs in base64. They are small, and here every instance and every backup has them. */
export type LogoFiles = Record<Tone | 'icon', string>

type StoredLogo = LogoFiles & { _id: string; uploadedAt: Date }

/** Mail that is already sent still shows an earlier logo. */
const KEPT_LOGOS = 20

const logos = (payload: Payload) => databaseOf(payload).collection<StoredLogo>('logos')

export async function storeLogo(payload: Payload, id: string, files: LogoFiles, inUse: string) {
  const $set = { ...files, uploadedAt: now() }
  await logos(payload).updateOne({ _id: id }, { $set }, { upsert: true })
  const oldest = await logos(payload)
    .find({ _id: { $nin: [id, inUse] } }, { projection: { _id: 1 } })
    .sort({ uploadedAt: -1 })
    .skip(KEPT_LOGOS - 1)
    .toArray()
  await logos(payload).deleteMany({ _id: { $in: oldest.map(({ _id }) => _id) } })
}

export const logoExists = async (payload: Payload, id: string) =>
  (await logos(payload).countDocuments({ _id: id })) > 0

export async function logoFile(payload: Payload, id: string, which: keyof LogoFiles) {
  const found = await logos(payload).findOne({ _id: id }, { projection: { [which]: 1 } })
  return found ? Buffer.from(found[which], 'base64') : undefined
}
