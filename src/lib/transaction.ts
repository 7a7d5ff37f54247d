import { setTimeout as sleep } from 'node:timers/promises'
import { commitTransaction, initTransaction, killTransaction, type PayloadRequest } from 'payload'

const ATTEMPTS = 20

/** Another transaction wrote the same record, or took the same unique value, first. */
function lostARace(error: unknown) {
  const { code, data } = error as { code?: number; data?: { errors?: { message: string }[] } }
  return (
    code === 112 ||
    code === 11000 ||
    Boolean(data?.errors?.some(({ message }) => /must be unique/.test(message)))
  )
}

/**
 * Runs `work` in one transaction, and again from the start after a write conflict, which Payload
 * does not retry. Pass `req` to every call inside, and keep calls to other services outside.
 */
export async function inTransaction<T>(req: PayloadRequest, work: () => Promise<T>): Promise<T> {
  if (req.transactionID) return work()
  for (let attempt = 1; ; attempt++) {
    try {
      await initTransaction(req)
      const result = await work()
      await commitTransaction(req)
      return result
    } catch (error) {
      await killTransaction(req)
      delete req.transactionID
      if (attempt === ATTEMPTS || !lostARace(error)) throw error
      await sleep(Math.random() * 30 * attempt)
    }
  }
}

/** The session that joins a direct MongoDB call to the request's transaction. */
export const sessionOf = async (req: PayloadRequest) => {
  const id = await req.transactionID
  return id ? req.payload.db.sessions[id] : undefined
}
