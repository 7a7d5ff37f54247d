import fs from 'node:fs'
import path from 'node:path'
import sharp from 'sharp'
import { afterAll, expect, test } from 'vitest'
import { signIn, visitor } from '../support/api'
import { heic, turned } from '../support/heic'
import {
  createPhoto,
  createTour,
  photoForm,
  plainImage,
  unpublishTestTours,
} from '../support/records'
import { site } from '../support/site'

const editor = await signIn('editor')
const download = (filename) => visitor().get(`/media/${filename}`)
const filesOf = (photo) => [
  photo.filename,
  ...Object.values(photo.sizes).map(({ filename }) => filename),
]

afterAll(unpublishTestTours)

test('a photo is turned upright, loses its location, and gets sizes that browsers keep', async () => {
  const sideways = await plainImage(1500, 1000)
    .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '41/1 43/1 0/1' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer()
  expect((await sharp(sideways).metadata()).exif).toBeDefined()

  const photo = await editor.create('gallery-images', photoForm('Тбилиси (1).JPG', sideways))
  expect(photo).toMatchObject({
    width: 1000,
    height: 1500,
    blurDataUrl: expect.stringMatching(/^data:image\/webp/),
  })
  expect(photo.sizes.small).toMatchObject({ width: 480, height: 720, mimeType: 'image/webp' })
  for (const filename of filesOf(photo)) {
    const { bytes, headers } = await download(filename)
    expect((await sharp(bytes).metadata()).exif, filename).toBeUndefined()
    expect(headers.get('cache-control')).toContain('max-age=31536000')
  }
})

// Printing inks cannot make this orange exactly.
test.each([
  ['p3', 4],
  ['cmyk', 20],
])('colours in %s are converted to sRGB', async (profile, tolerance) => {
  const tagged = await plainImage(64, 64, '#c86432')
    .withIccProfile(profile)
    .jpeg({ quality: 100 })
    .toBuffer()
  const { filename } = await editor.create('gallery-images', photoForm('wide.jpg', tagged))
  const { data, info } = await sharp((await download(filename)).bytes, { ignoreIcc: true })
    .raw()
    .toBuffer({ resolveWithObject: true })
  expect(info.channels).toBe(3)
  ;[0xc8, 0x64, 0x32].forEach((value, channel) =>
    expect(Math.abs(data[channel] - value)).toBeLessThan(tolerance),
  )
})

const noise = sharp({
  create: {
    width: 400,
    height: 400,
    channels: 3,
    background: '#000',
    noise: { type: 'gaussian', mean: 128, sigma: 30 },
  },
})

test.each([
  [
    'IMG_1.HEIC',
    async () => Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1'),
    /damaged.*JPEG/,
  ],
  ['DSC_1.NEF', () => plainImage(160, 120).tiff().toBuffer(), /RAW.*JPEG/],
  ['cut-off.jpg', async () => (await noise.jpeg().toBuffer()).subarray(0, 9000), /damaged/],
  ['notes.jpg', async () => Buffer.from('not a photo'), /damaged or is not a photo/],
  [
    'logo.svg',
    async () => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
    /SVG files are not accepted/,
  ],
  [
    'huge.jpg',
    () => plainImage(11_000, 11_000).jpeg({ optimiseCoding: false }).toBuffer(),
    /120 megapixels/,
  ],
  ['heavy.jpg', async () => Buffer.alloc(61 * 1024 * 1024), /60 MB/],
])('%s is refused with what to do', async (name, bytes, advice) => {
  const { status, json } = await editor.post(
    '/api/gallery-images',
    photoForm(name, await bytes(), { alt: name }),
  )
  expect([400, 413]).toContain(status)
  expect(json.message).toMatch(advice)
  expect(await editor.find('gallery-images', { alt: name })).toEqual([])
})

test('a photo cannot be fetched from an address', async () => {
  const { status, json } = await editor.post('/api/gallery-images', {
    alt: 'x',
    filename: 'x.jpg',
    url: '/icon.svg',
  })
  expect([status, json.message]).toEqual([400, 'Choose a photo to upload.'])
})

test('a HEIC photo can replace another', async () => {
  const { id } = await createPhoto()
  const replacement = photoForm('Київ.HEIF', heic({ properties: [turned(1)] }))
  expect((await editor.patch(`/api/gallery-images/${id}`, replacement)).json.doc).toMatchObject({
    filename: expect.stringMatching(/^kyiv-\w+\.jpg$/),
    width: 64,
    height: 128,
  })
})

test('a refused replacement leaves the photo whole', async () => {
  const photo = await createPhoto()
  const replacement = photoForm('new.jpg', await plainImage(50, 50).jpeg().toBuffer(), { alt: '' })
  expect((await editor.patch(`/api/gallery-images/${photo.id}`, replacement)).status).toBe(400)
  for (const filename of filesOf(photo)) expect((await download(filename)).status).toBe(200)
})

test('the focal point reaches the page', async () => {
  const photo = await createPhoto()
  const tour = await createTour({ heroImage: photo.id })
  await editor.update('gallery-images', photo.id, { focalX: 20, focalY: 80 })
  expect((await visitor().get(`/${tour.slug}`)).text).toContain('object-position:20% 80%')
})

test('moving the focal point as the admin does changes no file', async () => {
  const photo = await createPhoto()
  const written = () => fs.statSync(path.join(site.mediaDir, photo.filename)).mtimeMs
  const before = written()
  const edits = 'uploadEdits[focalPoint][x]=10&uploadEdits[focalPoint][y]=0'
  const { json } = await editor.patch(`/api/gallery-images/${photo.id}?${edits}`, photo)
  expect(json.doc).toMatchObject({ focalX: 10, focalY: 0, sizes: photo.sizes })
  expect(written()).toBe(before)
})

test('deleting a photo says where it is used, drafts included', async () => {
  const [photo, tour] = [await createPhoto(), await createTour()]
  await editor.patch(`/api/tours/${tour.id}?draft=true`, { gallery: [photo.id], _status: 'draft' })
  const { status, json } = await editor.delete(`/api/gallery-images/${photo.id}`)
  expect([status, json.message]).toEqual([409, expect.stringContaining(tour.title)])

  await editor.update('tours', tour.id, { gallery: [] })
  expect((await editor.delete(`/api/gallery-images/${photo.id}`)).status).toBe(200)
  expect((await download(photo.filename)).status).toBe(404)
})
