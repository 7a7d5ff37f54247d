import { idOf } from '@/lib/cms/relation'
import type { Booking, Payment } from '@/payload-types'

export type FormerHolder = NonNullable<Booking['formerHolders']>[number] & { id: string }

type HandedOver = Pick<Booking, 'formerHolders'>

/** A ledger entry, a payment attempt or a refund. */
export type Part = Pick<Payment, 'id' | 'attempt'> & { providerId?: string | null }

export const formerHoldersOf = ({ formerHolders }: HandedOver) =>
  (formerHolders ?? []) as FormerHolder[]

/**
 * Whose money an entry is, if they have since handed the booking over. A later refund to their card
 * or a correction of their payment is theirs too.
 */
export const formerPayerOf = (booking: HandedOver, entry: Part) =>
  formerHoldersOf(booking).find(({ records }) =>
    [entry.id, idOf(entry.attempt), entry.providerId].some((id) => id && records?.includes(id)),
  )

export const payerName = (booking: HandedOver & Pick<Booking, 'name'>, entry: Part) =>
  (formerPayerOf(booking, entry) ?? booking).name
