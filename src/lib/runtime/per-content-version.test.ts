import { expect, onTestFinished, test, vi } from 'vitest'
import { raiseContentVersion, FRESH_MS } from './content-version.mjs'
import { perContentVersion } from './per-content-version'

test('content is read once, and again after an edit or a minute', async () => {
  vi.useFakeTimers({ toFake: ['performance'] })
  onTestFinished(() => void vi.useRealTimers())
  let reads = 0
  const read = perContentVersion(async () => ++reads)
  expect(await Promise.all([read(), read()])).toEqual([1, 1])
  raiseContentVersion()
  expect(await read()).toBe(2)
  vi.advanceTimersByTime(FRESH_MS - 1)
  expect(await read()).toBe(2)
  vi.advanceTimersByTime(1)
  expect(await read()).toBe(3)
})

test('a failed read is not remembered', async () => {
  const read = perContentVersion(
    vi.fn().mockRejectedValueOnce(new Error('down')).mockResolvedValue('up'),
  )
  await expect(read()).rejects.toThrow('down')
  expect(await read()).toBe('up')
})
