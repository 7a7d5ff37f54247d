import { processWide } from './process-wide.mjs'

const turns = processWide('turns', new Map<string, Promise<unknown>>())

/**
 * Lets this process do one thing at a time for a key. It only spares transactions from colliding:
 * what is correct across processes is decided by the database.
 */
export async function inTurn<T>(key: string, work: () => Promise<T>): Promise<T> {
  const result = (turns.get(key) ?? Promise.resolve()).then(work)
  const turn = result.catch(() => undefined)
  turns.set(key, turn)
  await turn
  if (turns.get(key) === turn) turns.delete(key)
  return result
}
