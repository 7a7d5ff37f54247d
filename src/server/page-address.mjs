import fs from 'node:fs'
import path from 'node:path'
import { mayBePage, NO_SUCH_PAGE } from './page-paths.mjs'
import { ROOT } from './root.mjs'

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
  // Next matches routes case-sensitively, but not redirects and rewrites. Its own error pages, such
  // as /_not-found, are left out: they are cached too, and nobody needs to request them.
  const routes = [
    ...[redirects, ...Object.values(rewrites)].flat().map(({ regex }) => new RegExp(regex, 'i')),
    ...[...staticRoutes, ...dynamicRoutes]
      .filter(({ page }) => page !== PUBLIC_PAGES && !page.startsWith('/_'))
      .map(({ regex }) => new RegExp(regex)),
  ]
  const files = new Set([...filesIn('public', '/'), ...filesIn('.next/static', '/_next/static/')])
  return (/** @type {string} */ name) =>
    files.has(decodeURIComponent(name)) || routes.some((route) => route.test(name))
}

/**
 * The URL to pass to Next. Next writes it into the cached page, where later visitors can read it,
 * so a public page's URL is normalised and loses its query. Next also renders and caches each
 * unknown path, so they are all mapped to one.
 * @type {(url: string, isOther: (path: string) => boolean) => { url: string, isPublic: boolean }}
 */
export function addressFor(url, isOther) {
  const [given = ''] = url.split('?', 1)
  // Next corrects double slashes and backslashes with a redirect.
  if (/\/\/|\\/.test(given)) return { url, isPublic: false }
  const parts = new URL(`http://site${given}`).pathname.split('/').map(decodeURIComponent)
  const name = parts.map(encodeURIComponent).join('/')
  if (isOther(name)) return { url: name + url.slice(given.length), isPublic: false }
  const isPage = !parts.some((part) => part.includes('/')) && mayBePage(parts.join('/'))
  return { url: isPage ? name : NO_SUCH_PAGE, isPublic: true }
}
