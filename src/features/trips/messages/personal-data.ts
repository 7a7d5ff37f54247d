import { createLocalReq, type Payload } from 'payload'
import { writtenAbout } from '@/features/platform/addresses/written-about'
import { DAY_MS, msAgo } from '@/lib/base/clock'
import { deleteRecords } from '@/lib/cms/erase'
import { modelOf } from '@/lib/db/model'
import { inTransaction } from '@/lib/db/transaction'
import { operatorDay } from '@/lib/env/operator-day'

/** A copy with a booking is exported and erased with that booking. */
export const messagesToAddress = writtenAbout('message-copies', 'Messages from staff')

const KEPT_MS = 730 * DAY_MS

/**
 * Deletes a message two years after it went, as its mail is. It waits for the end of the tour,
 * because the copies record who has had it.
 */
export async function deleteOldMessages(payload: Payload) {
  const running = await modelOf(payload, 'departures').distinct('_id', {
    endDate: { $gte: operatorDay(msAgo(DAY_MS)) },
  })
  const old = await modelOf(payload, 'staff-messages').distinct('_id', {
    closedAt: { $lt: msAgo(KEPT_MS) },
    departure: { $nin: running },
  })
  const req = await createLocalReq({}, payload)
  for (const _id of old)
    await inTransaction(req, async () => {
      await deleteRecords(req, 'message-copies', { message: _id })
      await deleteRecords(req, 'staff-messages', { _id })
    })
}
