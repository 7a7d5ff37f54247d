import { expect, test } from 'vitest'
import { listOffers } from '@/features/catalog/departures/queries'
import { listTourCards, listTourLinks } from '@/features/catalog/tours/queries'
import { suggestions } from '@/features/marketing/campaigns/suggestions'
import { listPages } from '@/features/platform/page-registry/list-pages'
import { findRecordAt } from '@/features/platform/page-registry/records'
import { unique } from '../../../support/api'
import { asOwner, call, newDeparture, shop, traveller } from '../../../support/shop'
import { newPhoto, saveDraft } from '../../../support/shop-content'

async function tourWithDeparture(fields = {}) {
  const slug = unique('anna').toLowerCase()
  const photo = await newPhoto()
  const data = { title: slug, slug, heroImage: photo.id, _status: 'published', ...fields }
  const { id } = (await asOwner('POST', '/tours?depth=0', data)).json.doc
  await asOwner('POST', '/globals/home', { closing: { tour: id } })
  return { id, slug, photo, path: `/tours/${id}`, departure: await newDeparture({ tour: id }) }
}

/** Whether each list gives the tour away to someone who does not have its address. */
async function listsWith({ id, slug, photo, departure }, { payload } = shop) {
  const has = async (found: Promise<unknown>, sign = slug) =>
    JSON.stringify(await found).includes(sign)
  const get = (path: string, sign?: string) => has(call('GET', path), sign)
  const page = (await listPages(payload)).find(({ path }) => path === `/${slug}`)
  return {
    tours: await get('/tours?limit=100'),
    drafts: await get('/tours?limit=100&draft=true'),
    byId: await get(`/tours/${id}`),
    draftById: await get(`/tours/${id}?draft=true`),
    asked: await get(`/tours?where[or][0][unlisted][equals]=true&where[or][1][id][equals]=${id}`),
    count: (await call('GET', `/tours/count?where[slug][like]=${slug}`)).json.totalDocs === 1,
    linked: await get('/globals/home?depth=2'),
    photos: await get('/gallery-images?limit=100', photo.id),
    availability: await get('/availability', departure),
    offers: await has(listOffers(payload)),
    menu: await has(listTourLinks(payload)),
    cards: await has(listTourCards(payload)),
    ads: await has(suggestions(payload), photo.id),
    sitemap: page.inSitemap,
    landingPage: page.isLandingPage,
  }
}

const where = async (tour, is: boolean) =>
  Object.entries(await listsWith(tour)).flatMap(([list, shows]) => (shows === is ? list : []))

export function unlistedTours() {
  test('leaves every list once that is published, and no draft brings it back', async () => {
    const tour = await tourWithDeparture()
    expect(await where(tour, false)).toEqual([])
    await asOwner('PATCH', tour.path, { unlisted: true, _status: 'published' })
    expect(await where(tour, true)).toEqual([])
    await saveDraft(tour.path, { unlisted: false })
    expect(await where(tour, true)).toEqual([])
    expect((await asOwner('GET', '/tours?limit=100')).text).toContain(tour.slug)
  })

  test('has its page, its seats and its checkout for whoever has the address', async () => {
    const { id, slug, departure } = await tourWithDeparture({ unlisted: true })
    await newDeparture({ tour: id, unlisted: true })
    await newDeparture()
    expect((await findRecordAt(shop.payload, 'tours', `/${slug}`)).record.id).toBe(id)
    const guest = await traveller(departure).book()
    expect((await guest.booking()).status).toBe('confirmed')

    const seats = async (query: string) =>
      (await call('GET', `/availability?${query}`)).json.departures
    expect(await seats(`tour=${slug}`)).toMatchObject([{ id: departure, seatsLeft: 7 }])
    for (const query of [`tour=${id}`, 'tour=anna', 'tour=', 'tour[like]=anna'])
      expect(JSON.stringify(await seats(query)), query).not.toContain(departure)
  })

  test('is not given away by its old address', async () => {
    const { path, slug } = await tourWithDeparture()
    await asOwner('PATCH', path, { slug: `${slug}-k7q2`, unlisted: true, _status: 'published' })
    expect(await findRecordAt(shop.payload, 'tours', `/${slug}`)).toBeUndefined()
    expect((await listPages(shop.payload)).map(({ path }) => path)).not.toContain(`/${slug}`)
  })

  test('stays unlisted when an earlier version is restored', async () => {
    const tour = await tourWithDeparture({ summary: 'First' })
    const [first] = (await asOwner('GET', `/tours/versions?where[parent][equals]=${tour.id}`)).json
      .docs
    await asOwner('PATCH', tour.path, { summary: 'Second', unlisted: true, _status: 'published' })
    await asOwner('POST', `/tours/versions/${first.id}`)
    expect((await asOwner('GET', tour.path)).json).toMatchObject({ summary: 'First' })
    expect(await where(tour, true)).toEqual([])
  })
}
