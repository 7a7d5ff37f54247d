import { fixedPages, indexPages, privatePages } from './registry'

// What the site serves besides pages. `src/app/routes.test.ts` fails if one is missing.

const indexes = Object.values(indexPages)

/** Each of these, and every path below it. */
const folders = [
  ...Object.keys(privatePages),
  ...indexes.flatMap(({ path, by }) => [
    `${path}/page`,
    ...by.map(({ prefix }) => prefix.slice(0, -1)),
  ]),
  '/media',
  '/paypal',
  '/simulator',
  '/_next',
]

/** These alone. A path below one of them is free. */
const paths = new Set([
  ...Object.keys(fixedPages),
  ...indexes.flatMap(({ path, feed }) => [path, feed]),
  ...['/robots.txt', '/sitemap.xml', '/sw.js'],
  ...['/favicon.ico', '/icon.svg', '/apple-touch-icon.png'],
  ...['/admin-dashboard', '/admin-summary', '/admin-simple', '/admin-analytics'],
  ...['/admin-advertising', '/advertising-campaigns', '/system-test'],
  // Next gives these a meaning of its own.
  ...['/index', '/404', '/500'],
  // The shared 404.
  '/no/such/page',
])

/** Whether the site itself uses this path, so that no record and no redirect may. */
export const isReservedPath = (path: string) =>
  paths.has(path) || folders.some((folder) => `${path}/`.startsWith(`${folder}/`))
