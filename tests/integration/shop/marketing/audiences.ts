import { parse } from 'csv-parse/sync'
import { Types } from 'mongoose'
import { expect, test } from 'vitest'
import { TOO_FEW } from '@/features/marketing/audiences/rules'
import {
  addPeople,
  connectGoogle,
  newAudience,
  requestsTo,
  upload,
} from '../../../support/advertising'
import { uniqueEmail } from '../../../support/api'
import { goLive } from '../../../support/go-live'
import { asOwner, call, newDeparture, shop, traveller } from '../../../support/shop'
import { inquire, newVisit, stored } from '../../../support/visits'

const size = async (criteria = {}) => (await asOwner('POST', '/audiences/size', criteria)).json
const exported = (id: string, query = '') => asOwner('GET', `/audiences/${id}/export${query}`)

export function audiences() {
  test('a person counts once across inquiries, subscribers and bookings', async () => {
    const [email = ''] = await addPeople(1)
    await inquire({ email: ` ${email.toUpperCase()} ` })
    await asOwner('POST', '/admin/emails', { email })
    await traveller(await newDeparture(), { email }).book()
    await traveller(await newDeparture()).hold()
    await addPeople(1, 'pending', { tour: null })
    expect(await stored('inquiries').countDocuments({ email })).toBe(2)
    expect(await stored('subscribers').countDocuments({ email })).toBe(1)

    expect(await size()).toEqual({ count: 3, withConsent: 1 })
    expect(await size({ booked: 'yes' })).toEqual({ count: 1, withConsent: 1 })
    expect(await size({ booked: 'no' })).toEqual({ count: 2, withConsent: 0 })
    expect(await size({ tours: [shop.tour] })).toEqual({ count: 2, withConsent: 1 })
  })

  test('country, verification and dates narrow an audience, by the operator’s days', async () => {
    const createdAt = new Date('2021-03-10T22:59:59Z')
    await addPeople(1, null, { country: 'United Kingdom', verificationStatus: 'valid', createdAt })
    await addPeople(2, null, { country: 'Åland Islands', createdAt: new Date('2021-03-10T23:00Z') })
    await addPeople(4, null)
    const counts = [
      [{ country: 'gb' }, 1],
      [{ country: 'Åland Islands' }, 2],
      [{ country: '$country' }, 0],
      [{ verified: 'yes' }, 1],
      [{ verified: 'no' }, 6],
      [{ seenTo: '2021-03-10' }, 1],
      [{ seenFrom: '2021-03-11', seenTo: '2021-03-11' }, 2],
      [{ verified: 'no', country: 'UK' }, 0],
    ] as const
    for (const [criteria, count] of counts)
      expect((await size(criteria)).count, JSON.stringify(criteria)).toBe(count)
    expect((await size({ seenTo: 'March' })).fields).toHaveProperty('seenTo')
  })

  test('a country holds those who wrote it in any way, and bookers who were placed there', async () => {
    for (const country of ['Deutschland', 'DE', 'allemagne ', 'USA', 'Österreich'])
      await addPeople(1, null, { country })
    await asOwner('POST', '/admin/emails', { email: uniqueEmail(), country: 'DEU' })
    const visit = newVisit({ consent: true, timezone: 'Europe/Berlin' })
    await visit.report()
    for (const headers of [visit.cookie, { 'X-Time-Zone': 'Europe/Berlin' }, {}]) {
      const { body, email } = traveller(await newDeparture())
      const customerInfo = { name: 'Ada', email, phone: '+49 30 0100' }
      await call('POST', '/checkout', { ...body, customerInfo }, headers)
    }
    for (const [country, count] of Object.entries({ Germany: 6, Germania: 6, US: 1, Austria: 1 }))
      expect((await size({ country })).count, country).toBe(count)
  })

  test('an audience whose tour is deleted holds nobody, also after it is saved again', async () => {
    await addPeople(2)
    const tour = await shop.payload.create({
      collection: 'tours',
      data: { title: 'Gone', slug: 'gone' },
    })
    const id = await newAudience({ tours: [tour.id] })
    await shop.payload.delete({ collection: 'tours', id: tour.id })
    const asTheFormHasIt = (await asOwner('GET', `/audiences/${id}?depth=0`)).json
    expect((await asOwner('PATCH', `/audiences/${id}`, asTheFormHasIt)).status).toBe(200)
    expect((await asOwner('GET', '/advertising/audiences')).json).toMatchObject({
      all: { count: 2 },
      audiences: [{ count: 0, criteria: ['Interested in a deleted tour'] }],
    })
  })

  test('the server refuses fewer than 50 people with consent, however many contacts there are', async () => {
    await connectGoogle()
    await addPeople(49)
    await addPeople(30, 'pending')
    const id = await newAudience()
    for (const reply of [
      await exported(id),
      await upload('google', id),
      await upload('facebook', id),
    ])
      expect(reply).toMatchObject({ status: 409, json: { message: TOO_FEW } })
    expect(await requestsTo('facebook')).toEqual([])

    await addPeople(1)
    expect((await exported(id)).status).toBe(200)
    await stored('audiences').updateOne(
      { _id: new Types.ObjectId(id) },
      { $set: { segmentId: 'all', name: 'All' } },
    )
    expect((await upload('google', 'all')).json).toMatchObject({ name: 'All', members: 50 })
    expect((await upload('google', 'no-such')).status).toBe(404)
  })

  test('the file holds those who consented, under either set of headers', async () => {
    const consenting = await addPeople(50, 'confirmed', {
      country: 'United Kingdom',
      city: 'Leeds',
    })
    for (const consent of [null, 'pending', 'withdrawn']) await addPeople(1, consent)
    const id = await newAudience()
    const rows = async (query?: string) => parse((await exported(id, query)).text, { bom: true })
    const [first] = consenting.sort()

    const [headers, ...people] = await rows()
    expect(headers).toEqual(['email', 'first_name', 'last_name', 'country', 'city'])
    expect(people[0]).toEqual([first, 'Ada', 'de Vries', 'United Kingdom', 'Leeds'])
    expect(people.map(([email]) => email)).toEqual(consenting)
    expect((await rows('?headers=meta')).slice(0, 2)).toEqual([
      ['email', 'fn', 'ln', 'country', 'ct'],
      [first, 'Ada', 'de Vries', 'GB', 'Leeds'],
    ])

    await addPeople(3, 'confirmed', { isDemo: true })
    expect(await rows()).toHaveLength(54)
    goLive()
    expect(await rows()).toHaveLength(51)
  })
}
