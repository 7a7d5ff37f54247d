import { expect, test } from 'vitest'
import { normaliseEmail } from './email-address'

test.each([
  [' Ada@Example.COM\u200b ', 'ada@example.com'],
  ["o'brien+tours@example.ie", "o'brien+tours@example.ie"],
  ['jürgen@müller.example', 'jürgen@xn--mller-kva.example'],
])('%j is %s', (typed, address) => expect(normaliseEmail(typed)).toBe(address))

test.each([
  'ada',
  'a@b',
  'a@@b.com',
  'a b@c.com',
  'a..b@c.com',
  'a@c.com, d@e.com',
  'a@c.com\nbcc',
  'a@c.com/x',
  'a@10.0.0.1',
])('%j is malformed', (typed) => expect(normaliseEmail(typed)).toBeUndefined())
