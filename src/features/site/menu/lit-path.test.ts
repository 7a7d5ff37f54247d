import { expect, test } from 'vitest'
import { litPath } from './lit-path'

const link = (path: string) => ({ title: path, path })
const entries = [link('/'), link('/tours/calendar'), { title: 'Tours', links: [link('/tours')] }]

test.each([
  ['/', '/'],
  ['/tours/calendar', '/tours/calendar'],
  ['/tours/balkans', '/tours'],
  ['/tours-by-bike', undefined],
])('on %s the menu lights %s', (current, lit) => {
  expect(litPath(entries, current)).toBe(lit)
})
