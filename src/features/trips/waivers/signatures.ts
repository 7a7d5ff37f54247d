import type { PayloadRequest } from 'payload'
import type { Rows } from '@/features/sales/statement/rows'
import { formatDay } from '@/lib/base/day'
import { dayIn, clockTimeIn, zoneName } from '@/lib/base/time-zone'
import { ERASED } from '@/lib/cms/erase'
import type { Booking, Signature } from '@/payload-types'

/** Newest first. It includes those of earlier texts, and of travellers who have left. */
export const signaturesOf = async (req: PayloadRequest, { id }: Booking) =>
  (
    await req.payload.find({
      collection: 'signatures',
      where: { booking: { equals: id } },
      sort: ['-signedAt', '-id'],
      depth: 0,
      pagination: false,
      req,
    })
  ).docs

export function signatureRows(
  { travellerName = ERASED, signedName = ERASED, byGuardian, signedAt }: Signature,
  timeZone: string,
): Rows {
  const at = new Date(signedAt)
  return [
    ['Traveller', travellerName],
    ['Signed by', byGuardian ? `${signedName}, as parent or guardian` : signedName],
    [
      'Signed on',
      `${formatDay(dayIn(timeZone, at))} at ${clockTimeIn(timeZone, at).slice(-5)} (${zoneName(timeZone)})`,
    ],
  ]
}
