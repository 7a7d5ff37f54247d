import type { Extra } from '@/payload-types'

/** An extra as a booking or a visitor needs it. */
export type OfferedExtra = Pick<
  Extra,
  'id' | 'name' | 'description' | 'priceCents' | 'per' | 'stock'
>
