import type { Access } from 'payload'
import { editors, published } from '@/lib/access'
import { modelOf } from '@/lib/model'
import { perEdition } from '@/lib/per-edition'

/** Content refers to photos from fields and lists at any depth, so it is searched whole. */
const publicPhotoIds = perEdition(async (payload) => {
  const { db, config } = payload
  const pages = config.globals.filter(({ custom }) => custom?.shownOnSite)
  const content = await Promise.all([
    db.find({ collection: 'tours', where: published, pagination: false }),
    ...pages.map(({ slug }) => db.findGlobal({ slug })),
  ])
  const ids = new Set(JSON.stringify(content).match(/(?<=")[0-9a-f]{24}(?=")/g))
  const photos = await modelOf(payload, 'gallery-images').distinct('_id', {
    _id: { $in: [...ids] },
  })
  return photos.map(String)
})

/** A photo is public once a published tour or a page uses it. */
export const editorsOrPublicPhotos: Access = async ({ req }) =>
  editors({ req }) || { id: { in: await publicPhotoIds(req.payload) } }
