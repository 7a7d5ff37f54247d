import type { Access } from 'payload'
import { pageCollections, whereOnSite } from '@/features/platform/page-registry/records'
import { Refusal } from '@/lib/base/errors'
import { editors } from '@/lib/cms/access'
import { perContentVersion } from '@/lib/runtime/per-content-version'
import type { GalleryImage } from '@/payload-types'
import { filesOf } from './picture'

/** Content refers to photos from fields and lists at any depth, so it is searched whole. */
export const publicPhotos = perContentVersion(async (payload) => {
  const { db, config } = payload
  const pages = config.globals.filter(({ custom }) => custom?.shownOnSite)
  const content = await Promise.all([
    ...pageCollections.map(async (collection) => {
      const where = whereOnSite(payload, collection)
      const { docs } = await db.find<{ id: string; unlisted?: boolean }>({
        collection,
        where,
        pagination: false,
      })
      return docs.filter(({ unlisted }) => !unlisted)
    }),
    ...pages.map(({ slug }) => db.findGlobal({ slug })),
  ])
  const ids = new Set(JSON.stringify(content).match(/(?<=")[0-9a-f]{24}(?=")/g))
  const { docs } = await db.find<GalleryImage>({
    collection: 'gallery-images',
    where: { id: { in: [...ids] } },
    select: { filename: true, sizes: true },
    pagination: false,
  })
  return { ids: docs.map(({ id }) => id), files: new Set(docs.flatMap(filesOf)) }
})

/**
 * A photo is public once a listed tour or a page uses it. Other photos answer 404 here; an unlisted
 * tour's page loads its own from `/media`.
 */
export const editorsOrPublicPhotos: Access = async ({ req, data, isReadingStaticFile }) => {
  if (editors({ req })) return true
  const { ids, files } = await publicPhotos(req.payload)
  if (!isReadingStaticFile) return { id: { in: ids } }
  if (files.has(data?.filename)) return true
  throw new Refusal(404, 'There is no such picture.')
}
