import { Types } from 'mongoose'
import { validateQueryPaths, type Payload, type PayloadRequest, type Where } from 'payload'
import { mergeListSearchAndWhere } from 'payload/shared'
import { countedFilter, countedWhere } from '@/features/platform/trade-mode/rules'
import { Refusal } from '@/lib/base/errors'
import { count } from '@/lib/base/words'
import { modelOf } from '@/lib/db/model'
import type { Tagging } from './schema'
import { setTag } from './store'
import { MAX_TAGS } from './tags'

export async function listTags(payload: Payload): Promise<string[]> {
  const subscribers = modelOf(payload, 'subscribers').collection
  // With a filter, MongoDB would read every subscriber instead of the index.
  const tags = new Set(await subscribers.distinct('tags'))
  for (const tag of await subscribers.distinct('tags', { isDemo: true }))
    if (!(await subscribers.findOne({ tags: tag, ...countedFilter('subscribers') })))
      tags.delete(tag)
  return [...tags].filter(Boolean).sort()
}

/** The subscribers that the list shows for this filter and search. */
async function findIds(req: PayloadRequest, { where, search }: Tagging) {
  const { payload } = req
  const collectionConfig = payload.collections.subscribers.config
  const listed = mergeListSearchAndWhere({ collectionConfig, search, where: where as Where })
  await validateQueryPaths({ collectionConfig, where: listed, overrideAccess: false, req })
  // Not `payload.find`, whose hooks are slow on a whole list.
  const { docs } = await payload.db.find({
    collection: 'subscribers',
    where: { and: [listed, countedWhere('subscribers')] },
    select: { id: true },
    pagination: false,
    limit: 0,
  })
  return docs.map(({ id }) => new Types.ObjectId(String(id)))
}

/** Adds or removes one tag, and leaves each subscriber's other tags alone. */
export async function tagSubscribers(req: PayloadRequest, tagging: Tagging) {
  const { tag, remove, total } = tagging
  const ids = await findIds(req, tagging)
  if (total !== undefined && total !== ids.length) {
    const matching = count(ids.length, 'subscriber')
    throw new Refusal(409, `The list has changed: your choice now has ${matching}. Choose again.`)
  }
  const subscribers = modelOf(req.payload, 'subscribers').collection
  const full = {
    _id: { $in: ids },
    tags: { $ne: tag },
    [`tags.${MAX_TAGS - 1}`]: { $exists: true },
  }
  if (!remove && (await subscribers.findOne(full)))
    throw new Refusal(409, `A subscriber can have ${MAX_TAGS} tags, and one of these has as many.`)
  const changed = await setTag(req.payload, ids, tagging)
  const done = remove ? 'removed from' : 'added to'
  return { changed, message: `“${tag}” was ${done} ${count(changed, 'subscriber')}.` }
}
