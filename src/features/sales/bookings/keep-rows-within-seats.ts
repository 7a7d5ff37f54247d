import type { CollectionBeforeChangeHook } from 'payload'
import { invalidField } from '@/lib/base/errors'
import { count } from '@/lib/base/words'
import type { Booking } from '@/payload-types'

/** Refuses more traveller rows than seats: the manifest and private page would omit the extras. */
export const keepRowsWithinSeats: CollectionBeforeChangeHook<Booking> = ({ data, originalDoc }) => {
  const seats = data.groupSize ?? originalDoc?.groupSize ?? 0
  if ((data.travellers?.length ?? 0) <= Math.max(seats, originalDoc?.travellers?.length ?? 0))
    return data
  throw invalidField(
    'travellers',
    `This booking is for ${count(seats, 'traveller')}. Remove the row of whoever is not coming.`,
  )
}
