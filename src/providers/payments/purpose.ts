import { isId } from '@/lib/cms/relation'
import type { Purpose } from './types'

export const writePurpose = ({ reference, departureId, seats }: Required<Purpose>) =>
  `${reference} ${departureId} ${seats}`

/**
 * Payments made by version 0.1.0 have no purpose field, and name their booking only in the
 * description.
 */
export function readPurpose(text = '', description?: string | null): Purpose | undefined {
  const [reference, departureId, seats] = text.split(' ')
  if (isId(departureId) && Number(seats) > 0)
    return { reference, departureId, seats: Number(seats) }
  const described = /^Booking (\w{3}-\w{3})$/.exec(description ?? '')?.[1]
  return described ? { reference: described } : undefined
}
