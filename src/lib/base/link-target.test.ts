import fc from 'fast-check'
import { expect, test } from 'vitest'
import { linkTarget } from './link-target'

test.each([
  ['www.example.org/visa', 'https://www.example.org/visa'],
  ['example.org', 'https://example.org'],
  ['example.org:8080/a', 'https://example.org:8080/a'],
  ['\u00a0https://example.org/a?b=c#d\u200b ', 'https://example.org/a?b=c#d'],
  ['HTTP://example.org/Smith_Jr.', 'http://example.org/Smith_Jr.'],
  ['www.example.org/visa.', 'https://www.example.org/visa'],
  ['<https://example.org/a>', 'https://example.org/a'],
  ['https:/example.org', 'https://example.org'],
  ['https://https://example.org', 'https://example.org'],
  ['//example.org/a', 'https://example.org/a'],
  ['ｗｗｗ。example。org／visa', 'https://www.example.org/visa'],
  ['müller.example/my file', 'https://xn--mller-kva.example/my%20file'],
  ['medium.com/@ada', 'https://medium.com/@ada'],
  ['name@example.org', 'mailto:name@example.org'],
  ['https://name@example.org', 'mailto:name@example.org'],
  ['MAILTO:name@example.org?subject=A visa', 'mailto:name@example.org?subject=A%20visa'],
  ['+39 (055) 123-456', 'tel:+39055123456'],
  ['tel:112', 'tel:112'],
  [' /faq#visa', '/faq#visa'],
  ['#book', '#book'],
  // The editor of version 0.1.0 stored links in this form.
  [encodeURIComponent('www.my-site.org/visa?a=1'), 'https://www.my-site.org/visa?a=1'],
  [encodeURIComponent('name@example.org'), 'mailto:name@example.org'],
])('%j leads to %s', (typed, target) => {
  expect(linkTarget(typed)).toBe(target)
  expect(linkTarget(target)).toBe(target)
})

test.each([
  ...['', 'https://', 'visa', 'visa.pdf', 'see the website', '2027', '#'],
  ...['javascript:alert(1)', ' JaVa\nScript:alert(1)', 'javascript%3Aalert(1)', 'data:text/html,x'],
  ...['file:///C:/Users/ada/visa.docx', 'C:\\visa.docx', '/\\example.org', '../visa.docx'],
  ...['https://bank.example@example.org/', 'https://ex\u0430mple.org'],
])('%j is not a link', (typed) => expect(linkTarget(typed)).toBeUndefined())

test('no input gives a link with an unsafe protocol', () => {
  const part = fc.constantFrom(
    ...'javascript: data: https: / // \\ %3A @ # ? . a.org ： \t'.split(' '),
    ' ',
  )
  const expectSafe = (parts) => {
    const target = linkTarget(parts.join('')) ?? '/'
    expect(new URL(target, 'https://site.example').protocol).toMatch(/^(https?|mailto|tel):$/)
  }
  fc.assert(fc.property(fc.array(part, { maxLength: 7 }), expectSafe), { seed: 1, numRuns: 3000 })
})
