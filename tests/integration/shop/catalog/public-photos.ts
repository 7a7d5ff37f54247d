import { expect, onTestFinished, test } from 'vitest'
import { asOwner, call } from '../../../support/shop'
import { newPhoto, newTour, saveDraft } from '../../../support/shop-content'

/** Whether each way of asking gives the photo away. */
async function waysTo({ id, alt, filename, sizes }, ask = call) {
  const get = (path: string) => ask('GET', `/gallery-images${path}`)
  return {
    list: (await get('?limit=100')).text.includes(id),
    count: (await get(`/count?where[alt][equals]=${alt}`)).json.totalDocs === 1,
    filter: (await get(`?where[or][0][id][equals]=${id}`)).text.includes(filename),
    byId: (await get(`/${id}`)).status === 200,
    file: (await get(`/file/${filename}`)).status === 200,
    size: (await get(`/file/${sizes.small.filename}`)).status === 200,
  }
}

const all = (is: boolean) => ({ list: is, count: is, filter: is, byId: is, file: is, size: is })

export function publicPhotos() {
  test('a photo is public exactly while a published tour uses it', async () => {
    const photo = await newPhoto()
    const tour = await newTour()
    expect(await waysTo(photo)).toEqual(all(false))

    await saveDraft(tour, { gallery: [photo.id] })
    expect(await waysTo(photo)).toEqual(all(false))
    expect((await call('GET', `/gallery-images/file/${photo.filename}`)).status).toBe(404)
    expect(await waysTo(photo, asOwner)).toEqual(all(true))
    expect((await call('GET', `${tour}?draft=true&depth=2`)).text).not.toContain(photo.id)

    await asOwner('PATCH', tour, { _status: 'published' })
    expect(await waysTo(photo)).toEqual(all(true))
    await saveDraft(tour, { gallery: [] })
    expect(await waysTo(photo)).toEqual(all(true))

    await asOwner('PATCH', tour, { _status: 'draft', gallery: [photo.id] })
    expect(await waysTo(photo)).toEqual(all(false))
  })

  test('published tours and pages come with their photos, and can be found by them', async () => {
    const photos = []
    for (let made = 0; made < 5; made++) photos.push(await newPhoto())
    const [cover, plate, portrait, preview, theme] = photos
    const tour = await newTour({
      heroImage: cover.id,
      gallery: [plate.id],
      photographer: { picture: portrait.id },
      meta: { image: preview.id },
    })
    const setThemes = (themes) => asOwner('POST', '/globals/home', { explore: { themes } })
    await setThemes([{ title: 'Mosaics', picture: theme.id }])
    onTestFinished(async () => void (await setThemes([])))

    const read = (await call('GET', tour)).text + (await call('GET', '/globals/home')).text
    for (const { filename } of photos) expect(read).toContain(filename)
    for (const query of [
      `[heroImage.alt][equals]=${cover.alt}`,
      `[gallery.alt][like]=${plate.alt}`,
    ])
      expect((await call('GET', `/tours?where${query}`)).json.totalDocs, query).toBe(1)
  })
}
