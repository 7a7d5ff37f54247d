import type { Payload } from 'payload'
import { MINUTE_MS, now } from '@/lib/base/clock'
import { claim } from '@/lib/db/claim'
import { modelOf, type Update } from '@/lib/db/model'
import type { AudienceUpload } from '@/payload-types'

const uploads = (payload: Payload) => modelOf(payload, 'audience-uploads')

type Place = Pick<AudienceUpload, 'network' | 'mode' | 'accountId'>

/**
 * Creates or reuses the audience's upload record for this ad account, and makes it due now. Returns
 * its id.
 */
export async function requestUpload(payload: Payload, audience: string, place: Place) {
  const upload = await uploads(payload)
    .findOneAndUpdate(
      { audience, ...place },
      { status: 'processing', detail: null, cannotShrink: false, nextAt: now() },
      { upsert: true, new: true },
    )
    .lean()
  return String(upload?._id)
}

export const claimUpload = (payload: Payload, id: string) =>
  claim(uploads(payload), { _id: id }, 5 * MINUTE_MS)

export async function changeUpload(
  payload: Payload,
  id: string,
  changes: Update<'audience-uploads'>,
) {
  await uploads(payload).updateOne({ _id: id }, changes)
}

export async function makeUploadsDue(payload: Payload, network: AudienceUpload['network']) {
  await uploads(payload).updateMany({ network }, { nextAt: now() })
}

export async function deleteUpload(payload: Payload, id: string) {
  await uploads(payload).deleteOne({ _id: id })
}
