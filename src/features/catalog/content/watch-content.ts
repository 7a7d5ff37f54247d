import { setTimeout as sleep } from 'node:timers/promises'
import type { Payload } from 'payload'
import { raiseContentVersion } from '@/lib/runtime/content-version.mjs'

/** Clears the page cache when another process edits content: a script, or a second instance. */
export async function watchContent(payload: Payload): Promise<never> {
  const names = payload.config.collections
    .filter(({ custom }) => custom?.shownOnSite)
    .map(({ slug }) => payload.db.collections[slug]?.collection.name)
  const pipeline = [
    { $match: { 'ns.coll': { $in: [...names, payload.db.globals.collection.name] } } },
    // A checkout locks a discount code by writing to it, which is no edit.
    { $match: { 'updateDescription.updatedFields.lockCount': { $exists: false } } },
    { $project: { _id: 1 } },
  ]
  for (;;) {
    const changes = payload.db.connection.getClient().db().watch(pipeline)
    try {
      while (await changes.next()) raiseContentVersion()
    } catch (err) {
      payload.logger.warn({ err }, 'Stopped watching for edits; trying again')
    }
    await changes.close().catch(() => undefined)
    await sleep(5000, undefined, { ref: false })
  }
}
