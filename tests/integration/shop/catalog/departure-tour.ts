import { expect, test } from 'vitest'
import { uniqueEmail } from '../../../support/api'
import { asStaff, call, newDeparture, records, shop, traveller } from '../../../support/shop'

const otherTour = async () =>
  (await shop.payload.create({ collection: 'tours', data: { title: 'Other' }, draft: true })).id

const tourOf = async (id: string) => (await records('departures', { id }))[0].tour

const wait = (departureId: string) =>
  call('POST', '/waiting-list', { departureId, name: 'Ana', email: uniqueEmail(), groupSize: 1 })

export function departureTour() {
  test.each([
    ['a booking', {}, (id: string) => traveller(id).book(), '1 booking'],
    ['a checkout under way', {}, (id: string) => traveller(id).hold(), '1 booking'],
    ['a waiting party', { fullyBooked: true }, wait, '1 waiting party'],
  ])('cannot change under %s', async (_, fields, join, people) => {
    const id = await newDeparture(fields)
    await join(id)
    const { status, json } = await asStaff('PATCH', `/departures/${id}`, {
      tour: await otherTour(),
    })
    expect([status, json.fields.tour]).toEqual([400, expect.stringContaining(people)])
    expect(await tourOf(id)).toBe(shop.tour)
    const sameTour = { tour: shop.tour, capacity: 9 }
    expect((await asStaff('PATCH', `/departures/${id}`, sameTour)).status).toBe(200)
  })

  test('an edit of many changes only the departures that nobody has chosen', async () => {
    const empty = await newDeparture()
    const taken = await newDeparture()
    await traveller(taken).book()
    const tour = await otherTour()
    const { json } = await asStaff('PATCH', `/departures?where[id][in]=${empty},${taken}`, { tour })
    expect(json.errors).toMatchObject([
      { id: taken, message: expect.stringContaining('1 booking') },
    ])
    expect([await tourOf(empty), await tourOf(taken)]).toEqual([tour, shop.tour])
  })
}
