import sharp from 'sharp'
import { addDays } from '../../src/lib/base/day'
import { owner, unique } from './api'

export const inDays = (days: number) => addDays(new Date().toISOString().slice(0, 10), days)

export async function createTour(fields = {}) {
  const slug = unique('tour')
  return (await owner()).create('tours', {
    title: `Test ${slug}`,
    slug,
    _status: 'published',
    ...fields,
  })
}

export async function createDeparture(fields: Record<string, unknown> = {}) {
  const tour = fields.tour ?? (await createTour()).id
  const dates = { startDate: inDays(200), endDate: inDays(205) }
  return (await owner()).create('departures', {
    ...dates,
    capacity: 8,
    priceCents: 145_000,
    ...fields,
    tour,
  })
}

/** Unpublishes the tours that tests made, so that later tests see only the sample tours. */
export async function unpublishTestTours() {
  await (
    await owner()
  ).patch('/api/tours?where[title][like]=Test&where[_status][equals]=published', {
    _status: 'draft',
  })
}

export const plainImage = (width: number, height: number, background = '#c86432') =>
  sharp({ create: { width, height, channels: 3, background } })

export function photoForm(name: string, bytes: Buffer, fields: object = { alt: 'A test picture' }) {
  const form = new FormData()
  form.set('file', new File([bytes], name))
  form.set('_payload', JSON.stringify(fields))
  return form
}

export async function createPhoto() {
  return (await owner()).create(
    'gallery-images',
    photoForm('test.jpg', await plainImage(600, 400).jpeg().toBuffer()),
  )
}
