import fc from 'fast-check'
import { expect, test } from 'vitest'
import { addressOf } from './address'
import { addressBook } from './address-book'
import { destinationOf } from './follow'
import { tryRule } from './rules'
import { readSource, readTarget } from './typed'

const page = (path, id?, more = {}) => ({
  path,
  isLandingPage: true,
  record: id && { collection: 'tours', id },
  ...more,
})

const PAGES = [
  page('/'),
  page('/tours'),
  page('/privacy'),
  page('/legal/privacy', undefined, { standIn: '/privacy' }),
  page('/tours/balkans', 'b'),
  page('/balkans', 'b', { isOldPath: true, movedTo: '/tours/balkans' }),
  page('/for-anna', 'a', { isLandingPage: false }),
]

const rule = ([from, to, isTemporary = false]) => ({
  key: readSource(from).key,
  ...(to.startsWith('id:') ? { record: to.slice(3) } : { to }),
  isTemporary,
})

const bookOf = (...rules) => addressBook('https://www.walks.example', PAGES, rules.map(rule))
const leadsTo = (book, url) => destinationOf(book, addressOf(url))?.location

test.each([
  ['/Trips/Old.HTML', '/trips/old.html/'],
  ['trips/old.html', '//TRIPS//old.html'],
  ['HTTP://Old.example:8080/trips/old.html?utm_source=x#top', '/trips/old.html'],
  ['old.example/a b', '/a%20b'],
  ['/туры/Київ', `/${encodeURIComponent('Туры')}/${encodeURIComponent('київ').toLowerCase()}`],
  ['/cafe\u0301', '/caf%E9'],
  ['/100%', '/100%25'],
  ['https://old.example?p=123', '/?p=123'],
  ['index.php?page=our+tours&id=1', '/index.php?id=1&page=Our%20Tours'],
  ['index.php/tours', '/index.php/tours'],
  ['/journal/tag/gone', '/journal/tag/gone'],
  ['/blog/*', '/blog'],
  ['/blog/*', '/Blog/2019/a.html'],
])('a redirect from %s answers %s', (from, url) =>
  expect(leadsTo(bookOf([from, '/tours']), url)).toBe('/tours'),
)

const book = bookOf(
  ['/?p=1', '/'],
  ['/index.php', '/'],
  ['/index.php?page=tours', '/tours'],
  ['/index.php?page=tours&id=7', '/balkans#dates'],
  ['/book', '/checkout?tour=balkans'],
  ['/shop', 'https://shop.example/a?b=1'],
  ['/own', 'https://walks.example/shop', true],
  ['/tours/*', '/tours'],
  ['/en/*', '/*'],
  ['/chosen', 'id:b'],
  ['/secret', 'id:a'],
  ['/x', '/y'],
  ['/y', '/x'],
)

test.each([
  ['/?p=1&utm_source=a%20b', '/?utm_source=a%20b'],
  ['/?p=12', undefined],
  ['/index.php?page=news', '/?page=news'],
  ['/index.php?gclid=1&page=tours', '/tours?gclid=1'],
  ['/index.php?id=7&page=tours&gclid=1', '/tours/balkans?gclid=1#dates'],
  ['/book?tour=other&code=A', '/checkout?tour=balkans&code=A'],
  ['/own?c=2', 'https://shop.example/a?b=1&c=2'],
  ['/tours/gone', '/tours'],
  ['/tours/balkans', undefined],
  ['/Tours/Balkans/?a=B', '/tours/balkans?a=B'],
  ['/en/balkans', '/tours/balkans'],
  ['/en//other.example', '/other.example'],
  ['/en/\\other.example', '/other.example'],
  ['/en/%2F%2Fother.example', '/%2F%2Fother.example'],
  ['/chosen', '/tours/balkans'],
  ['/secret', undefined],
  ['/x', undefined],
])('%s leads to %s', (url, location) => expect(leadsTo(book, url)).toBe(location))

test('a chain is temporary if any part of it is', () => {
  const kinds = ['/shop', '/own'].map((url) => destinationOf(book, addressOf(url)).isTemporary)
  expect(kinds).toEqual([false, true])
})

test('whatever is stored, a visitor arrives where nothing redirects again', () => {
  const path = fc.constantFrom('/', '/a', '/a/b', '/B', '/b/a', '/tours/balkans', '/balkans')
  const url = fc.tuple(path, fc.constantFrom('', '?p=1', '?q=2&p=1')).map((each) => each.join(''))
  const folder = fc.constantFrom('/a/*', '/b/*', '/a/b/*')
  const rules = fc.array(fc.tuple(fc.oneof(url, folder), fc.oneof(url, folder)))
  fc.assert(
    fc.property(rules, url, (stored, asked) => {
      const any = bookOf(...stored)
      const location = leadsTo(any, asked)
      expect(location && leadsTo(any, location)).toBeUndefined()
    }),
    { numRuns: 500 },
  )
})

test.each([
  ['/c', '/C/', 'circle'],
  ['/b', '/a', 'circle'],
  ['/b', 'https://walks.example/a', 'circle'],
  ['/tours/balkans?v=1', '/balkans?v=1', 'circle'],
  ['/news/*', '/news/all', 'circle'],
  ['/old/*', '/new/*', 'circle from /old/one'],
  ['/Tours/', '/', 'has a page'],
  ['/for-anna', '/', 'has a page'],
  ['/admin/x', '/', 'site itself'],
  ['/api/*', '/', 'site itself'],
  ['/checkout?a=1', '/', 'site itself'],
  ['/journal/feed.xml', '/', 'site itself'],
  ['/sitemap.xml', '/', 'site itself'],
  ['/c', '/d/*', 'only if the old one'],
])('a redirect from %s to %s is refused, and leaves the book as it was', (from, to, words) => {
  const some = bookOf(['/a', '/b'], ['/new/one', '/old/one'])
  expect(tryRule(some, rule([from, to]))?.problem).toContain(words)
  expect([some.rules.size, some.folders.size]).toEqual([2, 0])
})

test.each([
  ...['javascript:alert(1)', 'data:text/html,a', 'mailto:a@b.example', 'ftp://b.example'],
  ...['//b.example', '/\\b.example', '/\t/b.example', '/a\r\nSet-Cookie: a', '/API/users', ''],
  'https://walks.example@b.example/',
])('%j is no target', (typed) => expect(readTarget(typed, new Set())).toHaveProperty('problem'))

test.each(['^/a/(.*)$', '/a*', '/a/*/b', '/*', '/#!/tours', 'two words', `/${'a'.repeat(1000)}`])(
  '%j is no old address',
  (typed) => expect(readSource(typed)).toHaveProperty('problem'),
)

test('a legal path without a text cannot send a visitor back to a redirect', () => {
  const circle: [string, string] = ['/privacy?a=1', '/legal/privacy?a=1']
  expect(tryRule(bookOf(), rule(circle))?.problem).toContain('circle')
  expect(leadsTo(bookOf(circle), '/privacy?a=1')).toBeUndefined()
  expect(leadsTo(bookOf(['/old', '/legal/privacy']), '/old?a=1')).toBe('/privacy?a=1')
})
