import type { FlattenedField } from 'payload'
import { expect, test } from 'vitest'
import { mergeRecord } from './merge'

const text = (name: string) => ({ name, type: 'text' })
const fields = [
  text('title'),
  { name: 'body', type: 'richText' },
  { name: 'rows', type: 'array', flattenedFields: [text('id'), text('text')] },
] as FlattenedField[]

function merge(base: object, mine: object, theirs: object) {
  const conflicts: string[] = []
  const records = { base: { ...base }, mine: { ...mine }, theirs: { ...theirs } }
  const merged = mergeRecord(fields, records, ({ key }) => {
    conflicts.push(key.join('.'))
    return 'theirs'
  })
  return conflicts.length ? conflicts : merged
}

/** In "a b2", the row b has been edited to read "b2". */
const list = (rows: string) => ({
  rows: rows ? rows.split(' ').map((row) => ({ id: row[0], text: row })) : [],
})

test.each([
  ['edits of different rows', 'a b', 'a1 b', 'a b2', 'a1 b2'],
  ['rows added by both', 'a', 'a m', 't a', 't a m'],
  ['a removal and an edit elsewhere', 'a b c', 'a c', 'a b c2', 'a c2'],
  ['the same removal', 'a b', 'a1', 'a', 'a1'],
  ['a removal of every row and an addition', 'a', '', 'a t', 't'],
  ['my order and their edit', 'a b c', 'c a b', 'a b2 c t', 'c t a b2'],
  ['their order and my edit', 'a b c', 'a1 b c', 'c b a', 'c b a1'],
])('merges %s', (_, base, mine, theirs, merged) => {
  expect(merge(list(base), list(mine), list(theirs))).toEqual(list(merged))
})

test.each([
  ['two edits of one row', 'a', 'a1', 'a2', 'rows.a.text'],
  ['an edit of a row that they removed', 'a b', 'a b1', 'a', 'rows'],
  ['a removal of a row that they edited', 'a b', 'a', 'a b2', 'rows'],
  ['two new orders', 'a b c', 'b a c', 'a c b', 'rows'],
])('asks about %s', (_, base, mine, theirs, conflict) => {
  expect(merge(list(base), list(mine), list(theirs))).toEqual([conflict])
})

test('emptying a field is a change, but replacing one empty value with another is not', () => {
  expect(merge({ title: 'a' }, { title: '' }, { title: 'a' })).toEqual({ title: '' })
  expect(merge({}, { title: '' }, { title: 'a' })).toEqual({ title: 'a' })
  const body = (words: string, more = {}) => ({ body: { root: { text: words, ...more } } })
  expect(merge(body('a', { direction: null }), body('b'), body('a'))).toEqual(body('b'))
})
