import { expect, test } from 'vitest'
import { slugify } from '@/lib/base/slug'
import { bareReference, referencesIn } from './find-references'

const known = new Map(['K7M-2QX', 'B2B-99Z', '234-567'].map((it) => [bareReference(it), it]))
const found = (text: string) => referencesIn(slugify(text).split('-'), known)

test.each(['K7M-2QX', 'k7m2qx', 'Tour k7m 2qx.', 'K7M – 2Q X', 'SVWZ+RefK7M-2QXDanke', 'К7М-2QX'])(
  '%s has the reference',
  (text) => expect(found(text)).toEqual(['K7M-2QX']),
)

test('two references are both found, and a repeated one once', () => {
  expect(found('K7M-2QX and B2B-99Z, k7m2qx')).toEqual(['K7M-2QX', 'B2B-99Z'])
})

test('a reference of figures is not found inside a longer number', () => {
  expect(found('DE89 1234567890')).toEqual([])
  expect(found('Booking 234 567')).toEqual(['234-567'])
})
