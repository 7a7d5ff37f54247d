import fs from 'node:fs'
import { expect, test } from 'vitest'
import { bookingStates } from './states'

test('the table in the docs has the same states, labels and moves', () => {
  const page = fs.readFileSync(new URL('../../../../docs/bookings.md', import.meta.url), 'utf8')
  const section = page.split(/^## /m).find((text) => text.startsWith('States'))
  const rows = section.match(/^\| `.*/gm).map((row) => {
    const [, state, label, , next] = row.split('|').map((cell) => cell.replaceAll('`', '').trim())
    return [state, { label, next: next === 'Nothing' ? [] : next.split(', ') }]
  })
  expect(Object.fromEntries(rows)).toEqual(bookingStates)
})
