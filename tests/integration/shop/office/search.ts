import { Types } from 'mongoose'
import { expect, test } from 'vitest'
import { modelOf } from '@/lib/db/model'
import { unique, uniqueEmail } from '../../../support/api'
import { done } from '../../../support/desk'
import { goLive } from '../../../support/go-live'
import { ask, importLines } from '../../../support/people'
import { asStaff, call, newDeparture, shop, traveller } from '../../../support/shop'

/** The titles that were found, by their group's heading. */
const titlesIn = ({ json }) =>
  Object.fromEntries(
    json.groups.map(({ heading, results }) => [heading, results.map(({ title }) => title)]),
  )

const find = async (query: string) => titlesIn(await asStaff('POST', '/search', { query }))

const booked = async (details = {}) => traveller(await newDeparture(), details).book()

async function editorsSearch() {
  const data = { email: uniqueEmail(), password: unique('password') }
  await shop.payload.create({ collection: 'users', data: { ...data, role: 'editor' } })
  const { token } = await shop.payload.login({ collection: 'users', data })
  return async (query: string) =>
    titlesIn(await call('POST', '/search', { query }, { Authorization: `JWT ${token}` }))
}

export function search() {
  test('finds a booking by name, phone, reference and traveller, and its invoice', async () => {
    const name = `Łucja ${unique('Núñez')}`
    const guest = await booked({ name, phone: '+48 601 77 88 99', groupSize: 2 })
    const companion = unique('Bo')
    await guest.fillIn(1, { name: companion })
    const billing = { name: 'Studio', address: 'Street 1' }
    const { id, number } = await done(guest, 'invoice', { billing })
    const { reference } = await guest.booking()
    const Bookings = [`${name} (${reference})`]

    for (const query of [name.replace('Łucja Núñez', 'LUCJA nunez'), guest.email, '0601-778899'])
      expect(await find(query), query).toEqual({ People: [name], Bookings })
    expect(await find(companion)).toEqual({ People: [companion], Bookings })
    expect(await find(reference.toLowerCase().replace('-', ' '))).toMatchObject({
      Bookings,
      Invoices: [`Invoice ${number}`],
    })
    expect((await asStaff('POST', '/search', { query: number })).json.groups).toMatchObject([
      { heading: 'Invoices', results: [{ href: `/admin/collections/invoices/${id}` }] },
    ])
  })

  test('finds nothing by what is sealed, and nobody who was erased', async () => {
    const [name, secret] = [unique('Ana'), unique('peanuts')]
    const guest = await booked({ name, phone: '030 4455667', specialRequests: secret })
    await done(guest, 'invoice', { billing: { name, address: 'Street 1' } })
    expect((await guest.booking()).specialRequests).toBe(secret)
    expect(await find(secret)).toEqual({})
    expect((await find(name)).People).toEqual([name])

    await done(guest, 'cancel', { refundCents: 0, reason: 'Waived' })
    await ask('erase', guest.email)
    for (const query of [name, guest.email, '030 4455667', 'Erased'])
      expect(await find(query), query).toEqual({})
  })

  test('follows an import, a raw write and a deletion at once', async () => {
    const [name, renamed, email] = [unique('Cy'), unique('Di'), uniqueEmail()]
    const subscribers = modelOf(shop.payload, 'subscribers').collection
    expect(await find(name)).toEqual({})
    await importLines('Email,Name', `${email},${name}`)
    expect(await find(name)).toEqual({ People: [name] })
    await subscribers.updateOne({ email }, { $set: { name: renamed } })
    expect([await find(name), await find(renamed)]).toEqual([{}, { People: [renamed] }])
    await subscribers.deleteOne({ email })
    expect(await find(renamed)).toEqual({})
  })

  test('shows the closest few among thousands, and no demo record on a live site', async () => {
    const word = unique('many')
    const subscribers = modelOf(shop.payload, 'subscribers').collection
    await find(word)
    const many = Array.from({ length: 2100 }, (_, index) => ({
      _id: new Types.ObjectId(),
      email: `${index}@${word}.example`,
      name: index ? `${word}son` : word,
      isDemo: index > 0,
    }))
    await subscribers.insertMany(many)
    const [people] = (await asStaff('POST', '/search', { query: word })).json.groups
    expect(people.results.map(({ title }) => title)).toEqual([word, ...Array(4).fill(`${word}son`)])
    expect(people.hasMore).toBe(true)
    goLive()
    expect(await find(word)).toEqual({ People: [word] })
    await subscribers.deleteMany({ _id: { $in: many.map(({ _id }) => _id) } })
  })

  test('gives an editor content only, drafts included and private trips left out', async () => {
    const word = unique('Chișinău')
    const query = word.replace('Chișinău', 'chisinau')
    const { reference } = await (await booked({ name: `Ana ${word}` })).booking()
    for (const data of [{ title: word }, { title: `For Ana ${word}`, isPrivateTrip: true }])
      await shop.payload.create({ collection: 'tours', data, draft: true })
    await shop.payload.create({ collection: 'pages', data: { title: `On ${word}` }, draft: true })
    const content = { Tours: [word], Pages: [`On ${word}`] }

    const asEditor = await editorsSearch()
    expect([await asEditor(query), await asEditor(reference)]).toEqual([content, {}])
    expect(await find(query)).toMatchObject({ ...content, People: [`Ana ${word}`] })
  })
}
