import { expect, test } from 'vitest'
import { resolvePaths } from './task'

test.each([
  ['--photos shoot --tour georgia', '--photos /home/ana/shoot --tour georgia'],
  ['--photos=../shoot', '--photos=/home/shoot'],
  ['--photos /mnt/card', '--photos /mnt/card'],
  ['--photos --tour georgia', '--photos --tour georgia'],
])('"%s" is resolved against the folder where it was typed', (typed, passed) => {
  expect(resolvePaths(typed.split(' '), '/home/ana').join(' ')).toBe(passed)
})
