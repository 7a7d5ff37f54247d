import type { Payload } from 'payload'

const LARGEST_BATCH = 200

/** A batch on a connection that has silently died must not hold up all later ones. */
const PATIENCE_MS = 100

/**
 * Turns work on many items into a function for one. Items that come while a batch is under way form
 * the next, so a quiet site adds no delay and a busy one makes few calls to the database. `work`
 * returns a result for each item, and rejects one of them to fail that item alone.
 */
export function inBatches<Item, Result>(
  work: (payload: Payload, items: Item[]) => Promise<(Result | Promise<Result>)[]>,
) {
  const waiting: { item: Item; settle: (result: Promise<Result>) => void }[] = []
  let isRunning = false

  async function runAll(payload: Payload) {
    while (waiting.length) {
      const batch = waiting.splice(0, LARGEST_BATCH)
      const results = work(
        payload,
        batch.map(({ item }) => item),
      )
      for (const [at, { settle }] of batch.entries())
        settle(results.then((all) => all[at] as Result))
      await new Promise((next) => {
        const timer = setTimeout(next, PATIENCE_MS)
        const end = () => next(clearTimeout(timer))
        results.then(end, end)
      })
    }
    isRunning = false
  }

  return (payload: Payload, item: Item) =>
    new Promise<Result>((settle) => {
      waiting.push({ item, settle })
      if (isRunning) return
      isRunning = true
      // The requests that have already arrived on other connections join the first batch.
      setImmediate(() => void runAll(payload))
    })
}
