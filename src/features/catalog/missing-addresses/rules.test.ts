import { expect, test } from 'vitest'
import { addressOf } from '@/features/catalog/redirects/address'
import { closestPageAmong } from './closest-page'
import { isWorthCounting, mergeMissing, referringSite } from './rules'

test.each([
  '/trips/balkans-2019.html',
  '/index.php?page=tours',
  '/Brutalism-In-Yugoslavia-2019',
  `/${encodeURIComponent('туры')}`,
  '/wp-content/uploads/2020/brochure.pdf',
])('%s is counted', (url) => expect(isWorthCounting(addressOf(url))).toBe(true))

test.each([
  ...['/wp-login.php', '/.env', '/a/.git/config', '/backup.sql', '/x.php', '/theme/style.css'],
  ...['/unsub/ana%40example.org', '/from/203.0.113.9', '/tours&token=abc', '/a;jsessionid'],
  ...[
    '/r/9f86d081884c7d65',
    '/r/123e4567-e89b-12d3-a456-426614174000',
    '/r/aB3-xYz_9Qk-LmN0pQ-rS7t',
  ],
  `/${'long-'.repeat(50)}`,
])('%s is not counted', (url) => expect(isWorthCounting(addressOf(url))).toBe(false))

test.each([
  ['https://ana:secret@www.blog.example/post?token=1', 'blog.example'],
  ['http://203.0.113.9/', undefined],
  ['http://[2001:db8::1]/', undefined],
  ['nonsense', undefined],
])('of the referrer %s, %s is kept', (referrer, site) => expect(referringSite(referrer)).toBe(site))

const on = (day: number) => new Date(Date.UTC(2027, 0, day))
const asked = (path: string, day: number, count = 1) => ({ path, count, days: 1, lastAt: on(day) })
const many = (name: string, day: number, count: number) =>
  Array.from({ length: 2000 }, (_, at) => asked(`/${name}-${at}`, day, count))

test('a path that is asked for day after day outlasts a flood with higher counts', () => {
  const stored = mergeMissing([asked('/real', 1)], [asked('/real', 2)], on(2))
  const after = mergeMissing(stored, many('flood', 3, 50), on(3))
  expect([after.length, after[0]]).toMatchObject([500, { path: '/real', count: 2, days: 2 }])
})

test('a full list takes a newcomer, and forgets what nobody has asked for in 90 days', () => {
  const full = mergeMissing([], many('old', 1, 50), on(1))
  const after = mergeMissing(full, [asked('/new', 2)], on(2))
  expect(after.map(({ path }) => path)).toContain('/new')
  expect(mergeMissing(after, [], on(91))).toMatchObject([{ path: '/new' }])
})

test.each([
  ['/trips/georgia-2019.html', '/georgia-tour'],
  ['/moldva-tour', '/moldova-tour'],
  ['/about-us.php', '/about'],
  ['/our-team', '/about/team'],
  ['/index.html', '/'],
  ['/gift-vouchers', undefined],
])('for %s, %s is suggested', (path, page) => {
  const pages = ['/', '/tours', '/about', '/about/team', '/georgia-tour', '/moldova-tour']
  expect(closestPageAmong(pages)(path)).toBe(page)
})
