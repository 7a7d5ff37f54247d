import { expect, onTestFinished, test, vi } from 'vitest'
import { unique } from '../../../support/api'
import { linkToRecord, paragraph, richText } from '../../../support/rich-text'
import { asOwner, shop } from '../../../support/shop'
import { newPhoto, newTour, saveDraft } from '../../../support/shop-content'

const refusalOf = async (path: string) => {
  const { status, json } = await asOwner('DELETE', path)
  expect([status, json.errors[0].message]).toEqual([409, json.message])
  return json.message
}

export function refusedDeletions() {
  test('names the photo and what shows it, published or in a draft, without reading a tour', async () => {
    const photo = await newPhoto()
    await saveDraft(await newTour({ title: 'Live', heroImage: photo.id }), { heroImage: null })
    const itinerary = [{ title: 'Day', pictures: [photo.id] }]
    await saveDraft(await newTour(), { title: 'Drafted', itinerary })
    const earlier = await newTour({ gallery: [photo.id] })
    await asOwner('PATCH', earlier, { gallery: [] })

    const reads = vi.spyOn(shop.payload.db, 'find')
    onTestFinished(() => reads.mockRestore())
    expect(await refusalOf(`/gallery-images/${photo.id}`)).toBe(
      `“${photo.alt}” was not deleted. This photo is used by the tour “Live” and the tour “Drafted”. Remove it there first.`,
    )
    expect(reads.mock.calls.map(([{ collection }]) => collection)).not.toContain('tours')
  })

  test('names five records of a kind at most', async () => {
    const photo = await newPhoto()
    for (const title of 'ABCDEFG') await newTour({ title, slug: unique('t'), heroImage: photo.id })
    expect(await refusalOf(`/gallery-images/${photo.id}`)).toContain('the tour “E” and more tours.')
  })

  test('finds a link deep in a text, and lets a tour link to itself', async () => {
    const linked = await newTour()
    const link = linkToRecord({ relationTo: 'tours', value: linked.slice(-24) }, 'This one')
    const description = richText(paragraph(paragraph(paragraph(link))))
    const itinerary = [{ title: 'Day', description }]
    const linking = await newTour({ title: 'Linking' })
    for (const tour of [linked, linking]) await saveDraft(tour, { itinerary })
    expect(await refusalOf(linked)).toContain('is used by the tour “Linking”.')
    await asOwner('DELETE', linking)
    expect((await asOwner('DELETE', linked)).status).toBe(200)
  })

  test('of several records gives each its own name', async () => {
    const photos = [await newPhoto(), await newPhoto(), await newPhoto()]
    await newTour({ title: 'Both', gallery: [photos[0].id, photos[2].id] })
    const ids = photos.map(({ id }) => id)
    const { json } = await asOwner('DELETE', `/gallery-images?where[id][in]=${ids}`)
    expect(json.docs).toHaveLength(1)
    for (const { id, alt } of [photos[0], photos[2]])
      expect(json.errors).toContainEqual({
        id,
        message: expect.stringMatching(`^“${alt}” was not deleted.*the tour “Both”`),
      })
  })
}
