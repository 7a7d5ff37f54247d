import { expect, test } from 'vitest'
import { listOffers } from '@/features/catalog/departures/queries'
import { tourNames } from '@/features/catalog/tours/queries'
import { booked } from '../../../support/journey'
import { asOwner, shop } from '../../../support/shop'
import { saveDraft } from '../../../support/shop-content'

/** As the admin makes one: an empty record first, and then drafts. */
async function privateTrip(draft: object) {
  const tour = (await asOwner('POST', '/tours?draft=true', { _status: 'draft' })).json.doc.id
  await saveDraft(`/tours/${tour}`, draft)
  return Object.assign(await booked({}, { tour, unlisted: true }), { tour })
}

const offerOf = async ({ departure }) =>
  (await listOffers(shop.payload, { id: { equals: departure } }))[0]

export function unpublishedTours() {
  test('checkout, mail, files and reports use its latest draft', async () => {
    const itinerary = [{ title: 'Linnahall' }, { latitude: 900, longitude: 0 }]
    const guest = await privateTrip({ title: 'Tallinn for two', itinerary })
    expect((await offerOf(guest)).tourTitle).toBe('Tallinn for two')
    const [mail] = await guest.mails('booking-confirmation')
    expect(mail.text).toContain('Tallinn for two')
    expect(JSON.stringify(mail.attachments)).toContain('SUMMARY:Tallinn for two')
    expect((await guest.byLink('GET', 'itinerary')).text).toMatch(
      /Tallinn for two.*Linnahall.*<h3>Day 2/s,
    )
    expect(await tourNames(shop.payload)).toContainEqual(
      expect.objectContaining({ id: guest.tour, title: 'Tallinn for two' }),
    )
  })

  test('without even a title, it can still be booked', async () => {
    const guest = await privateTrip({ title: null })
    expect((await offerOf(guest)).tourTitle).toBe('Tour')
    expect((await guest.mails('booking-confirmation'))[0].text).not.toMatch(/undefined|null/)
  })

  test('the drafts of a published tour stay private', async () => {
    const guest = await privateTrip({ title: 'Tallinn' })
    await asOwner('PATCH', `/tours/${guest.tour}`, { title: 'Tallinn', _status: 'published' })
    await saveDraft(`/tours/${guest.tour}`, { title: 'Half a thought' })
    expect((await offerOf(guest)).tourTitle).toBe('Tallinn')
  })
}
