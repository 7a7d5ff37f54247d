import { processWide } from './process-wide.mjs'

const lastInLine = processWide('locks', new Map<string, Promise<unknown>>())

/**
 * Runs one piece of work at a time for each key, in this process only. That keeps transactions from
 * colliding. Correctness across processes is up to the database.
 */
export async function withLock<T>(key: string, work: () => Promise<T>): Promise<T> {
  const result = (lastInLine.get(key) ?? Promise.resolve()).then(work)
  const finished = result.catch(() => undefined)
  lastInLine.set(key, finished)
  await finished
  if (lastInLine.get(key) === finished) lastInLine.delete(key)
  return result
}
