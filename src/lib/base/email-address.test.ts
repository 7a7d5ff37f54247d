import { expect, test } from 'vitest'
import { emailProblem, normaliseEmail } from './email-address'

test.each([
  [' Ada@Example.COM\u200b ', 'ada@example.com'],
  ["o'brien+tours@example.ie", "o'brien+tours@example.ie"],
  ['jürgen@müller.example', 'jürgen@xn--mller-kva.example'],
  ['ａｄａ＠ｅｘａｍｐｌｅ。ｏｒｇ', 'ada@example.org'],
  ['\u202aa\u00adda\u200e@exam\u2060ple.org\u202c\u00a0', 'ada@example.org'],
  ['anne\u2011marie@my–site.example', 'anne-marie@my-site.example'],
  ['oﬃce@example.org', 'office@example.org'],
  ['o’brien@example.ie', "o'brien@example.ie"],
  ['İLKER@example.org', 'ilker@example.org'],
  ['“ada@example.org”,', 'ada@example.org'],
  ['‘ada@example.org’', 'ada@example.org'],
  ["'ada@example.org'", 'ada@example.org'],
  ['<ada@example.org>.', 'ada@example.org'],
  ['MailTo:ada%2Btours@example.org?subject=Hi', 'ada+tours@example.org'],
  ['иван@пример.рф', 'иван@xn--e1afmkfd.xn--p1ai'],
  ['info@сок.рус', 'info@xn--j1ahi.xn--p1acf'],
  ['info@яндекс.com', 'info@xn--d1acpjx3f.com'],
  ['用户@例子.中国', '用户@xn--fsqu00a.xn--fiqs8s'],
])('%j is %s', (typed, address) => expect(normaliseEmail(typed)).toBe(address))

test.each([
  'ada',
  'a@b',
  'a@@b.com',
  'a b@c.com',
  'a\u00a0b@c.com',
  'a..b@c.com',
  'a@c.com, d@e.com',
  'a@c.com\nbcc',
  'a@c.com/x',
  'a@10.0.0.1',
])('%j is malformed', (typed) => expect(normaliseEmail(typed)).toBeUndefined())

test.each([
  ['\u0430da@example.org', 'Cyrillic letter “а”'],
  ['ada@gm\u0430il.com', 'Cyrillic letter “а”'],
  ['ada@xn--gmil-63d.com', 'Cyrillic letter “а”'],
  ['ada@gmail.\u0441\u043e\u043c', 'Cyrillic letter “с”'],
  ['\u0430\u0441\u0435@gmail.com', 'Cyrillic letter “а”'],
  ['nik\u03bfs@example.gr', 'Greek letter “ο”'],
  ['al\u0131@example.org', 'character “ı”'],
  ['ali٢٠@example.org', 'character “٢”'],
])('%j is refused for the %s', (typed, cause) => {
  expect(normaliseEmail(typed)).toBeUndefined()
  expect(emailProblem(typed)).toContain(cause)
})
