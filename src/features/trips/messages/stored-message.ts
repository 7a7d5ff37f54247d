import type { PayloadRequest } from 'payload'
import { forDepartures } from '@/features/catalog/seats/seat-maps'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Departure, StaffMessage } from '@/payload-types'
import { addCopies, changeCopy, dropCopy, scheduledCopies } from './copies'
import { wholeDeparture } from './recipients'
import { now } from '@/lib/base/clock'

/** Undefined if it has none, or if that has been deleted. */
export async function departureOf(req: PayloadRequest, { departure }: StaffMessage) {
  const id = idOf(departure)
  if (!id) return undefined
  const options = { id, depth: 0, disableErrors: true, req }
  return (await req.payload.findByID({ collection: 'departures', ...options })) ?? undefined
}

/** Runs `work` in a transaction, on a freshly loaded message, holding its departure's lock. */
export async function withMessage<T>(
  req: PayloadRequest,
  id: unknown,
  work: (message: StaffMessage, departure?: Departure) => Promise<T>,
) {
  const departureId = idOf((await findOrRefuse(req, 'staff-messages', id)).departure)
  return forDepartures(req, departureId ? [departureId] : [], async () => {
    const message = await findOrRefuse(req, 'staff-messages', id)
    return work(message, await departureOf(req, message))
  })
}

export const saveMessage = (
  req: PayloadRequest,
  { id, revision }: StaffMessage,
  changes: Partial<StaffMessage>,
) =>
  req.payload.update({
    collection: 'staff-messages',
    id,
    data: { ...changes, revision: revision + 1 },
    depth: 0,
    req,
  })

/** Makes a sent message's copies due. For a departure's, those who lack one get it. */
export async function makeCopiesDue(
  req: PayloadRequest,
  message: StaffMessage,
  departure?: Departure,
) {
  if (message.audience === 'departure' && departure)
    await addCopies(req, message, await wholeDeparture(req, departure), message)
  for (const copy of await scheduledCopies(req, message))
    await changeCopy(req, copy, { status: 'due' })
}

export async function markCancelled(req: PayloadRequest, message: StaffMessage) {
  for (const copy of await scheduledCopies(req, message)) await dropCopy(req, copy, 'withdrawn')
  return saveMessage(req, message, { status: 'cancelled', closedAt: now().toISOString() })
}
