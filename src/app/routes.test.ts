import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { slugProblem } from '@/features/catalog/content/slug-rules'
import { isPublicPage } from '@/features/platform/page-registry/private-paths'
import { fixedPages, privatePages } from '@/features/platform/page-registry/registry'
import { isReservedPath } from '@/features/platform/page-registry/reserved-paths'
import { NO_SUCH_PAGE } from '@/server/page-paths.mjs'
import { ROOT } from '@/server/root.mjs'
import nextConfig from '../../next.config.mjs'

const filesIn = (folder: string) =>
  fs.readdirSync(path.join(ROOT, folder), { recursive: true, encoding: 'utf8' })

const firstSegment = (address: string) => address.split('/')[1]

/** The paths of Next's pages or route handlers, apart from the route that serves all public pages. */
const routesNamed = (name: string) =>
  filesIn('src/app')
    .filter((file) => path.parse(file).name === name && !file.includes('[[...path]]'))
    .map((file) => `/${path.dirname(file).replace(/\(\w+\)\//g, '')}`)

const served = {
  'a page in src/app': routesNamed('page'),
  'a route in src/app': routesNamed('route'),
  'a redirect': (await nextConfig.redirects()).map(({ source }) => source),
  'a rewrite': (await nextConfig.rewrites()).map(({ source }) => source),
  'a public file': filesIn('public').map((file) => `/${file}`),
  'a fixed page': Object.keys(fixedPages).filter((address) => address !== '/'),
}

test.each(Object.entries(served))(
  'no slug or redirect can take the place of %s',
  (_, addresses) => {
    expect(addresses).not.toEqual([])
    expect(addresses.filter((address) => !isReservedPath(address))).toEqual([])
  },
)

test('no slug can take the place of the shared 404', () => {
  expect(slugProblem(NO_SUCH_PAGE.slice(1))).toBeDefined()
})

test.each(['administration', 'tours-of-tbilisi', 'booking-office', 'tours/balkans', 'about/team'])(
  '%s is a free slug, and a public page',
  (slug) => expect([slugProblem(slug), isPublicPage(`/${slug}`)]).toEqual([undefined, true]),
)

test('every page with a route of its own is registered as private', () => {
  expect(routesNamed('page').filter(isPublicPage)).toEqual([])
})

test('every private page has a route', () => {
  const routes = [...routesNamed('page'), ...routesNamed('route')]
  const sections = routes.map((route) => `/${firstSegment(route)}`)
  expect(sections).toEqual(expect.arrayContaining(Object.keys(privatePages)))
})
