import { mongo } from 'mongoose'
import { expect, test } from 'vitest'
import { entriesOf } from './entries'
import { entryList } from './entry-list'

test('a list finds each entry once, oldest first, and follows changes', () => {
  const list = entryList()
  const add = (id: string, name: string, phone?: string) =>
    list.set(id, entriesOf('inquiries', id, { _id: new mongo.ObjectId(), name, phone }))
  const idsWith = (...pieces: string[]) => list.containing(pieces).map(({ id }) => id)
  expect(idsWith('ana')).toEqual([])
  add('a', 'Bo', '55 01')
  add('b', 'Ana Anand')
  add('c', 'Diana')
  expect([idsWith('ana'), idsWith('diana', '5501')]).toEqual([
    ['b', 'c'],
    ['a', 'c'],
  ])
  add('a', 'Hana')
  list.set('b', [])
  expect(idsWith('ana')).toEqual(['a', 'c'])
})
