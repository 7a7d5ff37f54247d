import { expect, test } from 'vitest'
import { placeholders } from './placeholders'
import { toReadable, toStored } from './readable-placeholders'

test('every placeholder is shown in words, and is stored as it was', () => {
  const stored = Object.keys(placeholders)
    .map((key) => `{${key}}`)
    .join(' ')
  expect(toReadable(stored)).not.toMatch(/\{[a-z]|[a-z][A-Z]/)
  expect(toStored(toReadable(stored))).toBe(stored)
  expect(toStored(stored)).toBe(stored)
})

test('a name may be typed in any case, and other braces stay as they are', () => {
  expect(toStored('{ seats HELD until } {Hotel} {')).toBe('{heldUntil} {Hotel} {')
  expect(toReadable('{heldUntil} {hotel} {constructor}')).toBe(
    '{Seats held until} {hotel} {constructor}',
  )
})
