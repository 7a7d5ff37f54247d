import { expect, onTestFinished, test, vi } from 'vitest'
import { keepRunning } from './keep-running'

test('a program that keeps crashing is restarted three times, and no more', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {})
  onTestFinished(() => log.mockRestore())
  await keepRunning('MongoDB', ['sh', '-c', 'exit 14']).gaveUp
  expect(log.mock.calls).toEqual(
    Array(3).fill(['MongoDB stopped with exit code 14. Starting it again...']),
  )
}, 30_000)
