import { expect, onTestFinished, test } from 'vitest'
import { modelOf } from '@/lib/db/model'
import { unique, uniqueEmail } from '../../../support/api'
import { asOwner, records, shop } from '../../../support/shop'

const ALL = '/users?where[role][equals]=owner'

/** The shop's owner and a second one. The accounts are put back as they were after the test. */
async function twoOwners() {
  const users = modelOf(shop.payload, 'users').collection
  const before = await users.find().toArray()
  onTestFinished(async () => {
    await users.deleteMany({})
    await users.insertMany(before)
  })
  await asOwner('POST', '/users', {
    email: uniqueEmail(),
    password: unique('password'),
    role: 'owner',
  })
  const both = await records('users', { role: 'owner' })
  expect(both).toHaveLength(2)
  return both
}

export function owners() {
  test.each([
    ['demoted', 'PATCH', { role: 'staff' }],
    ['deleted', 'DELETE', undefined],
  ])('one stays when all are %s in one request', async (_, method, body) => {
    await twoOwners()
    const { text } = await asOwner(method, ALL, body)
    expect(await records('users', { role: 'owner' })).toHaveLength(1)
    expect(text).toContain('only owner')
  })

  test('one stays when each is demoted at the same moment', async () => {
    const both = await twoOwners()
    await Promise.all(both.map(({ id }) => asOwner('PATCH', `/users/${id}`, { role: 'staff' })))
    expect(await records('users', { role: 'owner' })).toHaveLength(1)
  })
}
