import fs from 'node:fs'
import path from 'node:path'
import { NO_SUCH_PAGE } from '../../src/lib/page-cache.mjs'
import { mayBePage } from '../../src/lib/page-paths.mjs'
import { ROOT } from '../launcher/paths.mjs'

const PUBLIC_PAGES = '/[[...path]]'

/** @type {(folder: string, prefix: string) => string[]} */
const filesIn = (folder, prefix) =>
  fs
    .readdirSync(path.join(ROOT, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => path.join(parentPath, name))
    .map((file) => prefix + path.relative(path.join(ROOT, folder), file))

/** Reads from the build what Next serves besides public pages: files, routes and redirects. */
export function readOtherPaths() {
  const { redirects, rewrites, staticRoutes, dynamicRoutes } = JSON.parse(
    fs.readFileSync(path.join(ROOT, '.next/routes-manifest.json'), 'utf8'),
  )
  const routes = [redirects, ...Object.values(rewrites), staticRoutes, dynamicRoutes]
    .flat()
    .filter(({ page }) => page !== PUBLIC_PAGES)
    .map(({ regex }) => new RegExp(regex, 'i'))
  const files = new Set([...filesIn('public', '/'), ...filesIn('.next/static', '/_next/static/')])
  return (/** @type {string} */ name) => files.has(name) || routes.some((route) => route.test(name))
}

/**
 * The address that Next is asked for. It writes that into a cached page, for all later visitors to
 * read, so a public page goes without its query. It also renders and remembers each unknown path,
 * so they all become one.
 * @type {(url: string, isOther: (path: string) => boolean) => string}
 */
export function addressFor(url, isOther) {
  const [given = ''] = url.split('?', 1)
  // Next mends doubled and backward slashes with a redirect.
  if (!given.startsWith('/') || /\/\/|\\/.test(given)) return url
  const { pathname, searchParams } = new URL(`http://site${url}`)
  const name = decodeURIComponent(pathname)
  if (isOther(name)) return url
  // Next's router adds this to its own requests, and Next checks it.
  const _rsc = searchParams.get('_rsc')
  const query = _rsc === null ? '' : `?${new URLSearchParams({ _rsc })}`
  return (mayBePage(name) ? pathname : NO_SUCH_PAGE) + query
}
