import { onTestFinished } from 'vitest'
import { media } from '@/providers/media/store'
import { unique } from './api'
import { photoForm, plainImage } from './records'
import { answer, asOwner, shop } from './shop'

/** Uploads a photo whose file names start with `stem`. */
export async function sendPhoto(method: string, path: string, stem: string, fields?: object) {
  const form = photoForm(`${stem}.jpg`, await plainImage(600, 400).jpeg().toBuffer(), fields)
  const headers = { Authorization: `JWT ${shop.ownerToken}` }
  const response = await answer(method, `/api/gallery-images${path}`, form, headers)
  return { status: response.status, json: await response.json() }
}

/** A photo that is deleted after the test. */
export async function newPhoto(stem = unique('photo')) {
  const { doc } = (await sendPhoto('POST', '', stem, { alt: stem })).json
  onTestFinished(async () => void (await asOwner('DELETE', `/gallery-images/${doc.id}`)))
  return doc
}

export const storedFiles = async (stem: string) =>
  (await media().list()).filter((name) => name.startsWith(stem)).sort()

/** Publishes a tour that is deleted after the test, and returns its API path. */
export async function newTour(fields = {}) {
  const tour = { title: unique('Tour'), _status: 'published', ...fields }
  const path = `/tours/${(await asOwner('POST', '/tours', tour)).json.doc.id}`
  onTestFinished(async () => void (await asOwner('DELETE', path)))
  return path
}

export const saveDraft = (tour: string, fields: object) =>
  asOwner('PATCH', `${tour}?draft=true&autosave=true`, { ...fields, _status: 'draft' })
