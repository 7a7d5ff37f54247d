import { expect, test } from 'vitest'
import { linkedParts } from './linked-text'

const linksIn = (text: string) => linkedParts(text).flatMap(({ href }) => href ?? [])

test.each([
  ['See https://example.org/a?b=1&c=2.', ['https://example.org/a?b=1&c=2']],
  ['The map (www.example.org/map), please', ['https://www.example.org/map']],
  ['https://en.wikipedia.org/wiki/Gori_(city)!', ['https://en.wikipedia.org/wiki/Gori_(city)']],
  [
    'Ask tamar@example.org or <https://example.org>',
    ['mailto:tamar@example.org', 'https://example.org'],
  ],
  ['We meet at 9.30.Bring notes.pdf', []],
  ['javascript:alert(1) and https://', []],
])('finds the links in “%s”, and loses no text', (text, links) => {
  expect(linksIn(text)).toEqual(links)
  expect(linkedParts(text).reduce((all, part) => all + part.text, '')).toBe(text)
})
