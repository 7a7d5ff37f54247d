import { expect, test } from 'vitest'
import { slugify } from './words'

test('a slug keeps every Latin letter', () => {
  expect(slugify('Łódź, Straße & København’s Chișinău')).toBe('lodz-strasse-kobenhavns-chisinau')
})
