import { setTimeout as sleep } from 'node:timers/promises'
import type { Payload } from 'payload'
import { noteSeatChange, seatChanges } from '@/features/catalog/seats/seat-changes'
import { seatMaps } from '@/features/catalog/seats/seat-maps'
import { databaseOf } from '@/lib/db/model'
import { raiseContentVersion } from '@/lib/runtime/content-version.mjs'

/** A collection that is dropped, as in a restore, names no document. */
type Change = { ns?: { coll?: string }; documentKey?: { _id: string } }

export function openChanges(payload: Payload) {
  const { config, db } = payload
  const marked = (mark: 'shownOnSite' | 'shownOnlyWhereUsed') =>
    config.collections
      .filter(({ custom }) => custom?.[mark])
      .map(({ slug }) => db.collections[slug]?.collection.name)
  const watched = [
    ...marked('shownOnSite'),
    db.globals.collection.name,
    seatMaps(payload).collectionName,
  ]
  return databaseOf(payload).watch<object, Change>([
    { $match: { 'ns.coll': { $in: watched } } },
    {
      $match: {
        $nor: [{ operationType: 'insert', 'ns.coll': { $in: marked('shownOnlyWhereUsed') } }],
      },
    },
    // A checkout locks a discount code by writing to it, which is no edit.
    { $match: { 'updateDescription.updatedFields.lockCount': { $exists: false } } },
    { $project: { ns: 1, documentKey: 1 } },
  ])
}

/** Runs until the stream fails or is closed. */
export async function followChanges(payload: Payload, changes: ReturnType<typeof openChanges>) {
  const seats = seatMaps(payload).collectionName
  const note = ({ ns, documentKey }: Change) =>
    ns?.coll === seats ? noteSeatChange(documentKey?._id) : raiseContentVersion()
  try {
    // The stream begins with its first read, and has nothing from before that.
    const first = await changes.tryNext()
    if (first) note(first)
    noteSeatChange()
    seatChanges.isWatched = true
    for await (const change of changes) note(change)
  } finally {
    seatChanges.isWatched = false
  }
}

/**
 * Outdates pages and availability when another process changes content or seats: a script, or a
 * second instance.
 */
export async function watchContent(payload: Payload): Promise<never> {
  for (;;) {
    const changes = openChanges(payload)
    await followChanges(payload, changes).catch((err: unknown) =>
      payload.logger.warn({ err }, 'Stopped watching for edits; trying again'),
    )
    await changes.close().catch(() => undefined)
    await sleep(5000, undefined, { ref: false })
  }
}
