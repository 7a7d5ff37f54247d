import { privatePages } from './registry'

/** Whether a page is the same for everyone, so that browsers and proxies may keep it. */
export const isPublicPage = (path: string) => !privatePages[`/${path.split('/')[1]}`]

/** Whether the browser may report a visit to this path. */
export const isCountedPath = (path: string) =>
  isPublicPage(path) || Boolean(privatePages[path]?.isLandingPage)
