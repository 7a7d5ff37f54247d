import type {
  CollectionBeforeChangeHook,
  CollectionBeforeDeleteHook,
  Payload,
  PayloadRequest,
} from 'payload'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { afterTransaction } from '@/lib/db/after-transaction'
import { modelOf } from '@/lib/db/model'
import type { GalleryImage } from '@/payload-types'
import { isPhotoName, media } from '@/providers/media/store'
import { filesOf, type PhotoFiles } from './picture'

/** Far longer than a transaction can last. */
const CLEAN_UP_AFTER_MS = 10 * 60_000

/** The files of one photo that a save or deletion in progress may leave without a record. */
type LooseFiles = { master: string; names: string[]; at: Date }

const looseFiles = (payload: Payload) =>
  payload.db.connection.collection<LooseFiles>('loose-photo-files')

/**
 * Deletes the files unless a photo record uses them. The database has to be asked, because this runs
 * after a commit, a rollback or a crash alike.
 */
async function removeIfUnused(payload: Payload, { master, names, at }: LooseFiles) {
  if (!(await modelOf(payload, 'gallery-images').exists({ filename: master })))
    await Promise.all(names.map((name) => media().remove(name)))
  await looseFiles(payload).deleteOne({ master, at })
}

async function markLoose(req: PayloadRequest, photo: PhotoFiles) {
  const master = photo.filename
  if (!master) return
  const files = { master, names: [...new Set(filesOf(photo))].filter(isPhotoName), at: now() }
  // Written outside the transaction, so that the entry survives a rollback or a crash.
  await looseFiles(req.payload).insertOne(files)
  await afterTransaction(req, () => removeIfUnused(req.payload, files))
}

function notStored({ payload }: PayloadRequest, err: NodeJS.ErrnoException) {
  payload.logger.error({ err }, 'A photo could not be stored')
  return err.code === 'ENOSPC' || err.code === 'EDQUOT'
    ? new Refusal(507, 'The server’s disk is full, so nothing was saved. Make room and try again.')
    : new Refusal(503, 'The photo could not be stored, so nothing was saved. Please try again.')
}

/**
 * Stores an upload next to the files that it replaces. After the transaction, the unused set is
 * deleted.
 */
export const storeFiles: CollectionBeforeChangeHook<GalleryImage> = async (args) => {
  const { data, originalDoc, req } = args
  if (!req.file || !data.filename) return
  await markLoose(req, data)
  await markLoose(req, originalDoc ?? {})
  // A small photo gives the same file for several sizes.
  const files = new Map([[data.filename, req.file.data]])
  for (const [size, { filename }] of Object.entries(data.sizes ?? {})) {
    const content = req.payloadUploadSizes?.[size]
    if (filename && content) files.set(filename, content)
  }
  // Wait for every write, even if one fails, so that the cleanup after the rollback misses no file.
  const writes = await Promise.allSettled([...files].map((file) => media().write(...file)))
  const failed = writes.find((write) => write.status === 'rejected')
  if (failed) throw notStored(req, failed.reason)
}

export const removeFilesOnceDeleted: CollectionBeforeDeleteHook = async ({ id, req }) => {
  const where = { id: { equals: id } }
  const photo = await req.payload.db.findOne<GalleryImage>({
    collection: 'gallery-images',
    where,
    req,
  })
  await markLoose(req, photo ?? {})
}

/** Cleans up after a save or deletion that a crash, or a database or bucket outage, interrupted. */
export async function removeLooseFiles(payload: Payload) {
  const old = { at: { $lt: new Date(now().getTime() - CLEAN_UP_AFTER_MS) } }
  for (const files of await looseFiles(payload).find(old).toArray())
    await removeIfUnused(payload, files)
}
