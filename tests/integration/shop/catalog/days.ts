import { expect, test } from 'vitest'
import { itineraryOf } from '@/features/trips/traveller-page/itinerary'
import { asOwner, call, newDeparture, newRequest, shop } from '../../../support/shop'
import { newPhoto, newTour } from '../../../support/shop-content'

export function days() {
  test('a traveller reads its places and lodging, and the light at its first position', async () => {
    const tbilisi = { latitude: 41.72, longitude: 44.79 }
    const itinerary = [
      {
        title: 'Gori',
        placeName: 'Gori',
        morePlaces: [{ name: 'Tbilisi', ...tbilisi }],
        lodging: 'A guesthouse',
      },
      { title: 'Tbilisi', ...tbilisi },
    ]
    const data = { title: 'Days', itinerary, _status: 'published' as const }
    const tour = await shop.payload.create({ collection: 'tours', data })
    const departure = await newDeparture({ tour: tour.id, timeZone: 'Asia/Tbilisi' })
    const [first, second] = (await itineraryOf(await newRequest(), { departure })).days
    expect(first).toMatchObject({ places: 'Gori · Tbilisi', lodging: 'A guesthouse' })
    expect([first, second].map((day) => day?.sun[0]?.[0])).toEqual(['Sunrise', 'Sunrise'])
  })

  test('its picture cannot be deleted, and a place off the globe cannot be published', async () => {
    const photo = await newPhoto()
    const tour = await newTour({ itinerary: [{ title: 'Gori', pictures: [photo.id] }] })
    expect((await asOwner('DELETE', `/gallery-images/${photo.id}`)).status).toBe(409)
    const morePlaces = [{ name: 'Nowhere', latitude: 10, longitude: 181 }]
    const refused = await asOwner('PATCH', tour, { itinerary: [{ title: 'Gori', morePlaces }] })
    expect(refused.status).toBe(400)
    expect(refused.text).toContain('itinerary.0.morePlaces.0.longitude')
  })

  test('the map for setting a place is for editors, and refuses a view off the globe', async () => {
    const path = '/map-ground?longitude=44&zoom=4&latitude='
    expect((await asOwner('GET', `${path}42`)).json.names).toContainEqual(
      expect.objectContaining({ name: 'Turkey' }),
    )
    expect((await asOwner('GET', `${path}north`)).json.fields).toHaveProperty('latitude')
    expect((await call('GET', `${path}42`)).status).toBe(401)
  })
}
