import { expect, test } from 'vitest'
import { runChecks } from './checks'

const check = (name, script) => ({ name, command: ['sh', '-c', script] })

test('a run ends with the last lines of each failed check, however much was printed after them', async () => {
  let printed = ''
  const run = runChecks(
    {
      checks: [check('Browser', 'seq 1000 9000; echo "no seat map"; exit 1')],
      beside: [
        check('Chatter', 'seq 20000 29000'),
        check('Types', 'echo "wrong type" >&2; exit 2'),
      ],
    },
    (text) => (printed += text),
  )
  const { message } = await run.catch((error) => error)

  expect(message).toMatch(/Browser failed in \d+ s, ending with:\n[\d\n]+9000\nno seat map\n/)
  expect(message).toMatch(/wrong type\n\nBrowser failed in \d+ s\nTypes failed in \d+ s$/)
  expect(message).not.toMatch(/^(1000|29000)$/m)
  expect(printed).toMatch(/== Chatter\n20000\n[\d\n]+29000\n== Chatter passed/)
  expect(printed).toContain('no seat map')
}, 30_000)

test('a check ends even if a process that it started still holds its output open', async () => {
  const straggle = `const { pid } = require('child_process').spawn('sleep', ['60'], { detached: true, stdio: 'inherit' })
    console.log('straggler', String(pid))
    process.exit()`
  let printed = ''
  const checks = [{ name: 'Untidy', command: [process.execPath, '-e', straggle] }]
  await runChecks({ checks }, (text) => (printed += text))
  expect(process.kill(Number(/straggler (\d+)/.exec(printed)[1]))).toBe(true)
}, 30_000)
