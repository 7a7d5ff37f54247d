import { isId } from '@/lib/cms/relation'
import type { NewPurpose, Purpose } from './types'

export const writePurpose = ({ reference, departureId, seats, payer }: NewPurpose) =>
  [reference, departureId, seats, ...(payer ? [payer] : [])].join(' ')

/**
 * Payments made by version 0.1.0 have no purpose field, and name their booking only in the
 * description.
 */
export function readPurpose(text = '', description?: string | null): Purpose | undefined {
  const [reference, departureId, seats, payer] = text.split(' ')
  if (isId(departureId) && Number(seats) > 0)
    return { reference, departureId, seats: Number(seats), payer }
  const described = /^Booking (\w{3}-\w{3})$/.exec(description ?? '')?.[1]
  return described ? { reference: described } : undefined
}
