import { setTimeout as sleep } from 'node:timers/promises'
import {
  commitTransaction,
  initTransaction,
  killTransaction,
  type PayloadRequest,
  type ValidationError,
} from 'payload'
import { WRITE_CONFLICT } from '../base/errors'

const ATTEMPTS = 20
const DUPLICATE_KEY = 11000

/**
 * Payload replaces MongoDB's duplicate key error with a validation error, whose text it translates.
 * We know it by its shape: it names a collection and one field of a unique index, and lacks the
 * label that a field's own validation adds.
 */
function isDuplicateValue({ payload }: PayloadRequest, error: unknown) {
  const { collection = '', errors } = (error as Partial<ValidationError>).data ?? {}
  const [field, ...others] = errors ?? []
  if (!field || others.length || 'label' in field) return false
  const indexes = payload.db.collections[collection]?.schema.indexes() ?? []
  return indexes.some(([keys, { unique }]) => unique && field.path in keys)
}

/** Another transaction wrote the same record, or took the same unique value, first. */
function lostARace(req: PayloadRequest, error: unknown) {
  const { code } = error as { code?: number }
  return code === WRITE_CONFLICT || code === DUPLICATE_KEY || isDuplicateValue(req, error)
}

/**
 * Whether MongoDB says that nothing was stored and that a retry may work, as after a change of
 * primary. A commit whose outcome is unknown never has this label. We do not retry if no server can
 * be reached.
 */
function isTransientError(error: unknown) {
  const { name, errorLabels } = error as Error & { errorLabels?: string[] }
  return errorLabels?.includes('TransientTransactionError') && !/ServerSelection/.test(name)
}

async function retrying<T>(work: () => Promise<T>, mayRetry: (error: unknown) => unknown) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work()
    } catch (error) {
      if (attempt === ATTEMPTS || !(mayRetry(error) || isTransientError(error))) throw error
      await sleep(Math.random() * 30 * attempt)
    }
  }
}

export const isWriteConflict = (error: unknown) =>
  (error as { code?: number }).code === WRITE_CONFLICT

/**
 * Retries write conflicts only. For a call that runs its own transaction, and in which a duplicate
 * value is the user's mistake.
 */
export const retryingConflicts = <T>(work: () => Promise<T>) => retrying(work, isWriteConflict)

/**
 * Runs `work` in one transaction, and again from the start after a write conflict or a change of
 * primary, which Payload does not retry. Pass `req` to every call inside, and keep calls to other
 * services outside.
 */
export async function inTransaction<T>(
  req: PayloadRequest,
  work: () => Promise<T>,
  mayRetry = (error: unknown) => lostARace(req, error),
): Promise<T> {
  if (req.transactionID) return work()
  return retrying(async () => {
    try {
      await initTransaction(req)
      const result = await work()
      // A failed Payload call rolls back even if its error is caught, and the adapter's commit then
      // silently does nothing.
      if (!(await sessionOf(req))?.inTransaction())
        throw new Error('The transaction was rolled back before its end.')
      await commitTransaction(req)
      return result
    } catch (error) {
      await killTransaction(req)
      delete req.transactionID
      throw error
    }
  }, mayRetry)
}

/** The session that joins a direct MongoDB call to the request's transaction. */
export const sessionOf = async (req: PayloadRequest) => {
  const id = await req.transactionID
  return id ? req.payload.db.sessions[id] : undefined
}

/** The options that join a direct MongoDB call to the request's transaction. */
export const inSession = async (req: PayloadRequest) => ({ session: await sessionOf(req) })
