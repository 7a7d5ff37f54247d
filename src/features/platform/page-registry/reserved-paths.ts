import { fixedPages, privatePages, recordPages } from './registry'

/** What the site serves besides pages. `src/app/routes.test.ts` fails if one is missing. */
const otherPaths = [
  ...['/media', '/paypal', '/simulator', '/system-test', '/advertising-campaigns'],
  // Next gives these a meaning of its own.
  ...['/index', '/404', '/500'],
]

const firstSegment = (path: string) => path.split('/')[1] ?? ''

const reserved = new Set(
  [
    ...Object.keys(fixedPages),
    ...Object.keys(privatePages),
    ...Object.values(recordPages).map(({ prefix }) => prefix),
    ...otherPaths,
  ].map(firstSegment),
)

/** Whether the site itself uses this path, or anything else under its first segment. */
export const isReservedPath = (path: string) =>
  reserved.has(firstSegment(path)) || path.startsWith('/admin-')
