import {
  saveVersion,
  type CollectionSlug,
  type PayloadRequest,
  type SanitizedCollectionConfig,
  type SanitizedGlobalConfig,
} from 'payload'
import type { Data } from '@/features/platform/saves/compare'

/** One record of a collection, or a global. */
export type Content =
  | { collection: SanitizedCollectionConfig; id: string; global?: undefined }
  | { global: SanitizedGlobalConfig; collection?: undefined; id?: undefined }

export const configOf = (content: Content) => content.collection ?? content.global

/** What visitors see, if its status is `published`. Saving a draft does not change it. */
export async function storedRecord(req: PayloadRequest, content: Content): Promise<Data> {
  const { db } = req.payload
  if (content.global) return (await db.findGlobal({ slug: content.global.slug, req })) ?? {}
  const collection: CollectionSlug = content.collection.slug
  return (await db.findOne({ collection, where: { id: { equals: content.id } }, req })) ?? {}
}

/** The newest version, if it is a draft. */
export async function pendingDraft(req: PayloadRequest, content: Content) {
  const { db } = req.payload
  const newest = { sort: '-updatedAt', limit: 1, pagination: false, req }
  const { docs } = content.global
    ? await db.findGlobalVersions<Data>({ ...newest, global: content.global.slug })
    : await db.findVersions<Data>({
        ...newest,
        collection: content.collection.slug,
        where: { parent: { equals: content.id } },
      })
  return docs.find(({ version }) => version._status === 'draft')
}

/**
 * Payload starts a save from the version that is marked as the latest, and without one from the
 * stored record. The save then marks its own version.
 */
export async function setDraftAside(req: PayloadRequest, content: Content) {
  const draft = await pendingDraft(req, content)
  if (!draft) return
  const { id, updatedAt, version } = draft
  const change = { id, req, versionData: { latest: false, updatedAt, version } }
  await (content.global
    ? req.payload.db.updateGlobalVersion({ ...change, global: content.global.slug })
    : req.payload.db.updateVersion({ ...change, collection: content.collection.slug }))
}

/** Adds a draft version as it is given, without hooks. */
export const addDraft = (req: PayloadRequest, content: Content, data: Data) =>
  saveVersion({
    ...content,
    docWithLocales: { ...data, _status: 'draft' },
    draft: true,
    operation: 'update',
    payload: req.payload,
    req,
    returning: false,
  })
