import sharp from 'sharp'
import { expect, onTestFinished, test, vi } from 'vitest'
import { servePhoto } from '@/features/catalog/gallery/serve-photo'
import { removeLooseFiles } from '@/features/catalog/gallery/store-files'
import { inTransaction } from '@/lib/db/transaction'
import { media } from '@/providers/media/store'
import { unique } from '../../../support/api'
import { asOwner, HOUR, newRequest, passTime, shop } from '../../../support/shop'
import { newPhoto, sendPhoto, storedFiles } from '../../../support/shop-content'

const TOO_LONG = { caption: 'x'.repeat(40_001) }

const filesOf = ({ filename, sizes }) =>
  [
    ...new Set([filename, ...Object.values<{ filename }>(sizes).map((size) => size.filename)]),
  ].sort()

/** Every file that a test sends has the same stem, so `state` shows a stray one too. */
async function scene() {
  const stem = unique('photo')
  const photo = await newPhoto(stem)
  const path = `/gallery-images/${photo.id}`
  const state = async () => [(await asOwner('GET', path)).json, await storedFiles(stem)]
  const replace = (fields?, target = `/${photo.id}`) => sendPhoto('PATCH', target, stem, fields)
  expect(await storedFiles(stem)).toEqual(filesOf(photo))
  return { stem, photo, path, state, replace, before: await state() }
}

/** Runs `action` while a colleague's save of the photo has been written and not yet committed. */
async function duringAnotherSave<T>(id: string, action: () => Promise<T>) {
  const req = await newRequest()
  return inTransaction(req, async () => {
    await shop.payload.update({ collection: 'gallery-images', id, data: { credit: 'Nino' }, req })
    return action()
  })
}

function spyOnStore(method: 'write' | 'remove') {
  const spy = vi.spyOn(media(), method)
  onTestFinished(() => spy.mockRestore())
  return spy
}

/** The first file is written whole, and the second in part. */
function fillDisk() {
  const { write } = media()
  spyOnStore('write')
    .mockImplementationOnce(write)
    .mockImplementation(async (name, content) => {
      await write(name, content.subarray(0, 10))
      throw Object.assign(new Error('No space left on device'), { code: 'ENOSPC' })
    })
}

export function photoFiles() {
  test('each size is a file as its record describes it, and none is enlarged', async () => {
    const { photo } = await scene()
    const described = Object.entries<{ width; mimeType }>(photo.sizes).map(
      ([name, { width, mimeType }]) => `${name} ${width} ${mimeType}`,
    )
    expect(described).toEqual([
      'small 480 image/webp',
      ...['medium', 'large', 'wide', 'full'].map((name) => `${name} 600 image/webp`),
      'share 600 image/jpeg',
    ])
    expect(filesOf(photo)).toHaveLength(4)
    for (const name of Object.keys(photo.sizes)) {
      const { filename, filesize, width, height, url } = photo.sizes[name]
      const file = Buffer.from(await (await servePhoto(filename)).arrayBuffer())
      expect(await sharp(file).metadata()).toMatchObject({ width, height, size: filesize })
      expect(url).toContain(filename)
    }
  })

  test('a replacement leaves only the new files, and a deletion none', async () => {
    const { stem, photo, path, replace } = await scene()
    const { doc } = (await replace()).json
    expect(doc.filename).not.toBe(photo.filename)
    expect(await storedFiles(stem)).toEqual(filesOf(doc))
    await asOwner('DELETE', `${path}?select[alt]=true`)
    expect(await storedFiles(stem)).toEqual([])
  })

  test('a replacement with too long a caption changes nothing, also in a bulk edit', async () => {
    const { photo, state, replace, before } = await scene()
    for (const target of [undefined, `?where[id][equals]=${photo.id}`]) {
      expect((await replace(TOO_LONG, target)).status).toBe(400)
      expect(await state()).toEqual(before)
    }
  })

  test('an upload on a full disk changes nothing, and says why', async () => {
    const { stem, photo, state, replace, before } = await scene()
    fillDisk()
    expect(await replace()).toMatchObject({
      status: 507,
      json: { message: expect.stringContaining('disk is full') },
    })
    expect((await replace({}, `?where[id][equals]=${photo.id}`)).status).toBe(400)
    expect((await sendPhoto('POST', '', stem)).status).toBe(507)
    expect(await state()).toEqual(before)
  })

  test('a replacement or a deletion that meets another save leaves the files alone', async () => {
    const { stem, photo, path, replace } = await scene()
    for (const action of [() => replace(), () => asOwner('DELETE', path)]) {
      await asOwner('PATCH', path, { credit: '' })
      expect((await duringAnotherSave(photo.id, action)).status).toBe(409)
      expect(await storedFiles(stem)).toEqual(filesOf(photo))
    }
  })

  test('of replacements at the same moment, only the files of the one that stands remain', async () => {
    const { state, replace } = await scene()
    await Promise.all([replace(), replace(), replace()])
    const [record, files] = await state()
    expect(files).toEqual(filesOf(record))
  })

  test('a refused crop and focal point change nothing', async () => {
    const { path, state, before } = await scene()
    const edits = 'uploadEdits[focalPoint][x]=5&uploadEdits[focalPoint][y]=5&uploadEdits[crop][x]=9'
    expect((await asOwner('PATCH', `${path}?${edits}`, TOO_LONG)).status).toBe(400)
    expect(await state()).toEqual(before)
  })

  test('an upload keeps a focal point on its edge, and is never cropped', async () => {
    const { photo, replace } = await scene()
    const crop = 'uploadEdits[crop][x]=0&uploadEdits[crop][y]=0&uploadEdits[widthInPixels]=6000'
    const { json } = await replace({ focalX: 0, focalY: 30 }, `/${photo.id}?${crop}`)
    expect(json.doc).toMatchObject({ focalX: 0, focalY: 30, width: 600 })
  })

  test('files that could not be removed at once are removed by the job', async () => {
    const { stem, replace } = await scene()
    const outage = spyOnStore('remove').mockRejectedValue(new Error('The bucket is down'))
    const { doc } = (await replace()).json
    await replace(TOO_LONG)
    outage.mockRestore()
    await removeLooseFiles(shop.payload)
    expect(await storedFiles(stem)).toHaveLength(filesOf(doc).length * 3)
    passTime(HOUR)
    await removeLooseFiles(shop.payload)
    expect(await storedFiles(stem)).toEqual(filesOf(doc))
  })
}
