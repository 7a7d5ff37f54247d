import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { inBatches } from './in-batches'

const outcomes = async (calls) =>
  (await Promise.allSettled(calls)).map(({ value, reason }) => value ?? reason.message)

test('items that come together form a batch, and those that come meanwhile the next', async () => {
  const batches = []
  const double = inBatches(async (_, items: number[]) => {
    batches.push(items)
    await nextTurn()
    return items.map((item) => item * 2)
  })
  const first = [double(null, 1), double(null, 2)]
  await nextTurn()
  expect(await outcomes([...first, double(null, 3), double(null, 4)])).toEqual([2, 4, 6, 8])
  expect(batches).toEqual([
    [1, 2],
    [3, 4],
  ])
})

test('an item can fail alone, and a failed batch does not stop the next', async () => {
  const echo = inBatches(async (_, items: string[]) => {
    if (items.includes('down')) throw new Error('All failed')
    return items.map((item) => (item === 'bad' ? Promise.reject(new Error('Failed')) : item))
  })
  const send = (...items: string[]) => outcomes(items.map((item) => echo(null, item)))
  expect(await send('a', 'down')).toEqual(['All failed', 'All failed'])
  expect(await send('a', 'bad', 'b')).toEqual(['a', 'Failed', 'b'])
})

test('a batch that never ends does not hold up the next', async () => {
  const echo = inBatches(async (_, items: string[]) =>
    items.includes('lost') ? new Promise(() => undefined) : items,
  )
  void echo(null, 'lost')
  await nextTurn()
  expect(await echo(null, 'next')).toBe('next')
})
