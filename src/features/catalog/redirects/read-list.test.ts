import { expect, test } from 'vitest'
import { readList } from './read-list'

const read = async (text: string) =>
  (await readList(Buffer.from(text), {})).entries.map(
    ({ from, to, isTemporary }) => `${from} ${to}${isTemporary ? ' temporary' : ''}`,
  )

test.each([
  ['tabs', '/news,1,a.html\t/a\n/b\t/c\t302'],
  ['spaces', '  /news,1,a.html    /a\n\n/b /c 302'],
  ['arrows', '/news,1,a.html -> /a\n/b→/c temporary'],
  ['quoted commas', '"/news,1,a.html",/a\r\n/b,/c,307\r\n'],
  ['a title', 'Moved pages, May, June\n\nAlt;Neu\n/news,1,a.html;/a\n/b;/c;3.02E+02'],
  ['headings', 'Hits;New URL;Old URL;Type\n302;/a;/news,1,a.html;301\n4;/c;/b;302'],
  ['a tick', 'Redirect from\tRedirect to\tPermanent\n/news,1,a.html\t/a\tyes\n/b\t/c\tno'],
  ['Apache’s lines', '# Old site\nRedirect 301 /news,1,a.html /a\n# /x /y\nRedirect temp /b /c'],
])('a list with %s is read', async (_, text) =>
  expect(await read(text)).toEqual(['/news,1,a.html /a', '/b /c temporary']),
)

test('the commas of a lone address do not make a redirect of it', async () =>
  expect(await read('/news,12,title.html')).toEqual([expect.stringMatching(/^\S+ $/)]))

test('under headings, paths need no slash', async () =>
  expect(await read('Origin,Target\nold-page,new/page')).toEqual(['old-page new/page']))

test.each([
  ['Name,Email\nAna,ana@example.org', 'No addresses were found'],
  ['/a,/b\n'.repeat(11_000), 'up to 10,000 rows'],
])('a wrong file is refused: %#', (text, words) => expect(read(text)).rejects.toThrow(words))
