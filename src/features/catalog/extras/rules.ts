import { idOf } from '@/lib/cms/relation'
import type { Extra } from '@/payload-types'

/** An extra as a booking or a visitor needs it. */
export type OfferedExtra = Pick<
  Extra,
  'id' | 'name' | 'description' | 'priceCents' | 'per' | 'stock'
>

export const isOfferedOn = (extra: Partial<Extra>, departure: { id: string; tourId: string }) =>
  extra.departure ? idOf(extra.departure) === departure.id : idOf(extra.tour) === departure.tourId
