import { createLocalReq, type Payload } from 'payload'
import { answerFor, isOutage } from '@/lib/base/errors'
import { inTransaction, isWriteConflict } from '@/lib/db/transaction'
import { raiseContentVersion } from '@/lib/runtime/content-version.mjs'
import { carryOut, reasonOf } from './carry-out'
import { dueSchedules, markFailed, takeSchedule } from './store'

/** Does what is due, oldest first. A schedule ends in the transaction that carries it out. */
export async function runSchedules(payload: Payload) {
  for (const schedule of await dueSchedules(payload)) {
    const req = await createLocalReq({}, payload)
    const run = async () => {
      if (await takeSchedule(req, schedule)) await carryOut(req, schedule, schedule.action)
    }
    try {
      await inTransaction(req, run, isWriteConflict)
      raiseContentVersion()
    } catch (err) {
      // These pass, so the next run tries again.
      if (isOutage(err) || isWriteConflict(err)) throw err
      if (answerFor(err).status >= 500) payload.logger.error({ err, schedule }, 'A schedule failed')
      await markFailed(payload, schedule, reasonOf(err))
    }
  }
}
