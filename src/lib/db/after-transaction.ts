import type { MongooseAdapter } from '@payloadcms/db-mongodb'
import type { PayloadRequest } from 'payload'
import { processWide } from '../base/process-wide.mjs'
import { sessionOf } from './transaction'

type Work = () => Promise<unknown>

const waiting = processWide('after transactions', new WeakMap<object, Work[]>())

/**
 * Runs `work` once the request's transaction is committed or rolled back, for which Payload has no
 * hook. It does not run after a crash or a failed commit, so a job must cover those cases.
 */
export async function afterTransaction(req: PayloadRequest, work: Work) {
  const session = await sessionOf(req)
  if (session) waiting.set(session, [...(waiting.get(session) ?? []), work])
}

export function enableAfterTransaction(db: MongooseAdapter) {
  for (const name of ['commitTransaction', 'rollbackTransaction'] as const) {
    const end = db[name].bind(db)
    db[name] = async (id) => {
      const session = db.sessions[await id]
      await end(id)
      for (const work of (session && waiting.get(session)?.splice(0)) ?? []) {
        await work().catch((err) =>
          db.payload.logger.error({ err }, 'Work after a transaction failed'),
        )
      }
    }
  }
}
