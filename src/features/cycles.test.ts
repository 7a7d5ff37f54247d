import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'

type Uses = Map<string, Set<string>>

function readUses(): Uses {
  const uses: Uses = new Map()
  for (const file of fs.readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' })) {
    if (!/(?<!\.test)\.tsx?$/.test(file)) continue
    const [feature] = file.split(path.sep)
    const source = fs.readFileSync(path.join(import.meta.dirname, file), 'utf8')
    const used = [...source.matchAll(/'@\/features\/([\w-]+)/g)].map(([, name]) => name)
    uses.set(feature, new Set([...(uses.get(feature) ?? []), ...used]))
    uses.get(feature).delete(feature)
  }
  return uses
}

/** Takes away every feature that uses none of those left, until only cycles and their users stay. */
function entangled(uses: Uses) {
  const left = new Set(uses.keys())
  for (let before = Infinity; left.size < before;) {
    before = left.size
    for (const name of left) if (![...uses.get(name)].some((it) => left.has(it))) left.delete(name)
  }
  return [...left]
}

test('features import each other in no cycle', () => {
  const uses = readUses()
  expect(entangled(uses)).toEqual([])

  uses.get('seats').add('payments')
  expect(entangled(uses)).toEqual(expect.arrayContaining(['seats', 'bookings', 'payments']))
})
