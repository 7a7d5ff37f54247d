// Payload accepts its cookie on a GET only if Sec-Fetch-Site says that the request did not come
// from another site. But a link in webmail does, and over plain http browsers send no such header.
// Writes carry an Origin, which Payload checks, and are left alone.

const STAFF_PAGE = /^\/(admin|preview)(\/|$)/

/**
 * A GET of these paths has side effects: it creates a draft, signs out, or redirects to any other
 * page.
 */
const HAS_SIDE_EFFECTS = /\/(create|login|logout)/i

/**
 * Makes Payload accept the cookie on a GET from one of our own pages, and on a link to a staff
 * page, whose content the linking site cannot see.
 * @param {Pick<import('node:http').IncomingMessage, 'method' | 'url' | 'headers'>} request
 * @param {string | undefined} siteUrl
 */
export function admitStaffCookie({ method, url = '', headers }, siteUrl) {
  if (method !== 'GET' || !headers.cookie || headers.origin) return
  const from = headers['sec-fetch-site']
  if (from && from !== 'cross-site') return
  const path = decodeURIComponent(url.replace(/\?.*/s, ''))
  if (!from && headers.referer?.startsWith(`${siteUrl}/`)) headers['sec-fetch-site'] = 'same-origin'
  else if (STAFF_PAGE.test(path) && !HAS_SIDE_EFFECTS.test(path)) headers['sec-fetch-site'] = 'none'
}
