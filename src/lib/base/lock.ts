import { processWide } from './process-wide.mjs'

const queueTails = processWide('locks', new Map<string, Promise<unknown>>())

/**
 * Runs one piece of work at a time for each key, within this process only. That reduces write
 * conflicts between transactions. Across processes, the database must keep the data correct.
 */
export async function withLock<T>(key: string, work: () => Promise<T>): Promise<T> {
  const result = (queueTails.get(key) ?? Promise.resolve()).then(work)
  const finished = result.catch(() => undefined)
  queueTails.set(key, finished)
  await finished
  if (queueTails.get(key) === finished) queueTails.delete(key)
  return result
}
