import pendingConfig from '@payload-config'
import { expect, test } from 'vitest'
import { staffViews } from '../routes'
import { hrefOf, placeOf, screensIn, sectionsFor } from './places'
import { sections } from './sections'

const { collections, globals } = await pendingConfig

const entities = [
  ...collections.map(({ slug, admin, labels }) => ({
    path: `/collections/${slug}`,
    label: labels.plural,
    admin,
  })),
  ...globals.map(({ slug, admin, label }) => ({ path: `/globals/${slug}`, label, admin })),
].filter(({ admin }) => admin.hidden !== true)

const paths = [
  '',
  '/account',
  ...entities.map(({ path }) => path),
  ...Object.values(staffViews).map(({ path }) => path ?? ''),
]
const screens = sections.flatMap((section) => section.screens)

test('every collection, global and view has a place in the navigation', () => {
  const lost = paths.filter((path) => !placeOf(hrefOf({ path })))
  expect(lost, 'Add each to admin-views/nav/sections.ts').toEqual([])
})

test('every entry leads to a screen that exists, and no two to the same', () => {
  const offered = screens.map(({ path }) => path)
  expect(offered.filter((path) => !paths.includes(path))).toEqual([])
  expect(offered).toEqual([...new Set(offered)])
})

test('an entry has the words that head its screen', () => {
  const plain = (label: unknown) => String(label).toLowerCase().replace(/^all /, '')
  const differing = screens.filter(({ path, label }) =>
    entities.some((entity) => entity.path === path && plain(entity.label) !== plain(label)),
  )
  expect(differing).toEqual([])
})

test('a screen that is tucked away has a line on an overview page, or a tab', () => {
  const reachable = [
    ...[...screensIn('Website'), ...screensIn('Settings')].filter(({ about }) => about),
    ...screensIn('Reports'),
  ]
  expect(screens.filter((each) => each.isTuckedAway && !reachable.includes(each))).toEqual([])
})

test('no edit screen has an API tab', () => {
  expect(entities.filter(({ admin }) => !admin.hideAPIURL)).toEqual([])
})

test('an owner has ten entries, an editor three, and a user with a first step to take none', () => {
  const labels = (user: object) => sectionsFor(user).map(({ label }) => label)
  expect(labels({ role: 'owner' })).toHaveLength(10)
  expect(labels({ role: 'editor' })).toEqual(['Today', 'Website', 'Settings'])
  expect(labels({ role: 'owner', mustFirst: 'change-password' })).toEqual([])
})

test.each([
  ['/admin', 'Today', 'Today'],
  ['/admin/', 'Today', 'Today'],
  ['/admin/quote', 'Inquiries', 'Quotes'],
  ['/admin/departures/1/rooms', 'Departures', 'All departures'],
  ['/admin/collections/tours/1/versions/2', 'Website', 'Tours'],
  ['/admin/globals/tours-page', 'Website', 'Tours page'],
  ['/admin/finance/records', 'Finance', 'Overview'],
  ['/admin/quotes', undefined, undefined],
])('%s lights %s → %s', (pathname, section, screen) => {
  const place = placeOf(pathname)
  expect([place?.section.label, place?.screen.label]).toEqual([section, screen])
})
