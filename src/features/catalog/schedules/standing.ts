import type { CollectionSlug, Payload } from 'payload'
import { schedulesOf } from './store'

type State = { id: string; _status?: string | null; unlisted?: boolean | null }

/** Whether visitors see a record, and whether more is waiting. `latest` is its newest version. */
export async function standingOf(payload: Payload, collection: CollectionSlug, latest: State) {
  const stored = await payload.db.findOne<State>({
    collection,
    where: { id: { equals: latest.id } },
    select: { _status: true, unlisted: true },
  })
  const hasChanges = latest._status !== 'published'
  const schedules = hasChanges ? await schedulesOf(payload, latest.id) : []
  return {
    isLive: stored?._status === 'published',
    isUnlisted: Boolean(stored?.unlisted),
    hasChanges,
    isScheduled: schedules.some(({ action, problem }) => action === 'publish' && !problem),
  }
}
