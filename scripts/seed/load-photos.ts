import { createHash } from 'node:crypto'
import fs from 'node:fs/promises'
import path from 'node:path'
import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { MAX_PHOTO_BYTES, PHOTO_TOO_LARGE } from '@/features/catalog/gallery/limits'
import { Refusal } from '@/lib/base/errors'
import { count } from '@/lib/base/words'
import { idOf } from '@/lib/cms/relation'
import { inTransaction, sessionOf } from '@/lib/db/transaction'
import type { Tour } from '@/payload-types'
import { addOnce, ledger } from './ledger'

async function findTour(payload: Payload, slug: string): Promise<Tour> {
  const all = { collection: 'tours', depth: 0, pagination: false } as const
  const saved = (await payload.find(all)).docs
  const drafts = (await payload.find({ ...all, draft: true })).docs
  const tour = [...saved, ...drafts].find((candidate) => candidate.slug === slug)
  if (tour) return tour
  const slugs = drafts.flatMap((draft) => draft.slug ?? []).join(', ')
  throw new Error(`No tour has the slug "${slug}". ${slugs ? `Use one of: ${slugs}` : ''}`.trim())
}

async function readPhoto(file: string) {
  const unreadable = ({ code }: NodeJS.ErrnoException): never => {
    throw new Refusal(400, `This file cannot be read (${code}).`)
  }
  // The size is checked first, so that a large file such as a video is not read into memory only to
  // be refused.
  const { size } = await fs.stat(file).catch(unreadable)
  if (size > MAX_PHOTO_BYTES) throw new Refusal(413, PHOTO_TOO_LARGE)
  return fs.readFile(file).catch(unreadable)
}

async function upload(payload: Payload, tour: Tour, file: string) {
  const data = await readPhoto(file)
  const hash = createHash('sha256').update(data).digest('hex')
  const { base, name } = path.parse(file)
  return addOnce(payload, `photo:${tour.id}:${hash}`, (req) =>
    payload.create({
      collection: 'gallery-images',
      data: { alt: `${tour.title || tour.slug}: ${name}` },
      file: { name: base, data, mimetype: 'application/octet-stream', size: data.length },
      req,
    }),
  )
}

async function appendToGallery(req: PayloadRequest, id: string, photos: string[]) {
  const { payload } = req
  const tour = { collection: 'tours', id, depth: 0, req } as const
  const extended = ({ gallery }: Tour) => ({
    gallery: [...new Set([...(gallery ?? []).map((picture) => idOf(picture)), ...photos])],
  })
  const live = await payload.findByID(tour)
  const latest = await payload.findByID({ ...tour, draft: true })
  const draft = latest._status !== 'published'
  if (draft && live._status === 'published') {
    // An ordinary update starts from the newest version, and so would publish the pending draft.
    await payload.db.updateOne({ collection: 'tours', id, data: extended(live), req })
  }
  await payload.update({ ...tour, draft, data: extended(latest) })
}

/**
 * Adds all the photos to the gallery in one save, because a version for each would push older
 * versions out of the tour's history. The seed ledger records which photos were added. So a photo
 * that an editor removed stays out, while one that an interrupted run missed is added.
 */
async function placeOnce(payload: Payload, tourId: string, photos: string[]): Promise<number> {
  const req = await createLocalReq({}, payload)
  const key = (id: string) => `placed:${id}`
  return inTransaction(req, async () => {
    const session = await sessionOf(req)
    const placed = await ledger(payload).distinct('_id', { _id: /^placed:/ }, { session })
    const { docs } = await payload.find({
      collection: 'gallery-images',
      where: { id: { in: photos } },
      select: {},
      pagination: false,
      req,
    })
    const fresh = photos.filter(
      (id) => !placed.includes(key(id)) && docs.some((photo) => photo.id === id),
    )
    if (!fresh.length) return 0
    await appendToGallery(req, tourId, fresh)
    const entries = fresh.map((id) => ({ _id: key(id) }))
    await ledger(payload).insertMany(entries, { session })
    return fresh.length
  })
}

/** Adds photos to the end of a tour's gallery, in the order given. */
export async function loadPhotos(payload: Payload, files: string[], slug: string) {
  const tour = await findTour(payload, slug)
  const photos = new Set<string>()
  let refused = 0
  for (const [index, file] of files.entries()) {
    const label = `${index + 1}/${files.length} ${path.basename(file)}`
    try {
      const { id, added } = await upload(payload, tour, file)
      if (id) photos.add(id)
      console.log(`${label}: ${added ? 'loaded' : 'already loaded'}`)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      refused++
      console.log(`${label}: refused. ${error.message}`)
    }
  }
  if (!photos.size) throw new Error('None of the files could be loaded.')

  const placed = await placeOnce(payload, tour.id, [...photos])
  const refusals = refused ? ` Refused ${count(refused, 'file')}.` : ''
  console.log(`Added ${count(placed, 'photo')} to the gallery of ${slug}.${refusals}`)
  if (!placed) return
  console.log(
    'Alt text is provisional (tour title and file name): rewrite it under Website → Photos.',
  )
  console.log('If the tour is open in the admin, reload it before you edit further.')
}
