import { expect, test } from 'vitest'
import { modelOf } from '@/lib/db/model'
import { unique, uniqueEmail } from '../../../support/api'
import {
  asOwner,
  asStaff,
  call,
  newDeparture,
  records,
  shop,
  traveller,
} from '../../../support/shop'

const countOf = (filter) => modelOf(shop.payload, 'inquiries').countDocuments(filter)

async function addInquiries(length: number) {
  const name = unique('name')
  await modelOf(shop.payload, 'inquiries').insertMany(
    Array.from({ length }, () => ({ name, email: uniqueEmail(), status: 'new' })),
  )
  return { name, path: `/inquiries?depth=0&where[name][equals]=${name}` }
}

export function bulkChanges() {
  test('a thousand inquiries are edited, and then deleted, and no other', async () => {
    const { name, path } = await addInquiries(1000)
    const other = await addInquiries(1)
    const notes = unique('notes')

    const edited = await asStaff('PATCH', path, { notes })
    expect([edited.status, edited.json.docs.length, edited.json.errors]).toEqual([200, 1000, []])
    expect(await countOf({ notes })).toBe(1000)

    const deleted = await asStaff('DELETE', path)
    expect([deleted.status, deleted.json.docs.length, deleted.json.errors]).toEqual([200, 1000, []])
    expect(await countOf({ name })).toBe(0)
    expect(await countOf({ name: other.name })).toBe(1)
  }, 300_000)

  test('a record that is refused stays and is named, and the others go', async () => {
    const ids = [await newDeparture(), await newDeparture(), await newDeparture()]
    await traveller(ids[1]).book()
    const { status, json } = await asOwner('DELETE', `/departures?where[id][in]=${ids}`)
    expect(status).toBe(400)
    expect(json).toMatchObject({
      message: expect.stringContaining('1 out of 3'),
      errors: [{ id: ids[1], message: expect.stringMatching(/booking/i) }],
    })
    const left = (await records('departures')).map(({ id }) => id)
    expect(ids.filter((id) => left.includes(id))).toEqual([ids[1]])
  })

  test('nothing changes without a sign-in, or without a filter', async () => {
    const { name, path } = await addInquiries(2)
    for (const method of ['PATCH', 'DELETE']) {
      expect((await call(method, path, { name: 'Other' })).status).toBeOneOf([401, 403])
      expect((await asStaff(method, '/inquiries', { name: 'Other' })).status).toBe(400)
    }
    expect(await countOf({ name })).toBe(2)
  })
}
