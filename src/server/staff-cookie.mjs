// Payload accepts its cookie on a GET only if Sec-Fetch-Site says that the request did not come
// from another site. But a link in webmail does, and over plain http browsers send no such header.
// Writes carry an Origin, which Payload checks, and are left alone.

const STAFF_PAGE = /^\/(admin|preview)(\/|$)/

/** Opening these does something: it makes a draft, signs out, or leads on to any other page. */
const ACTS = /\/(create|login|logout)/i

/**
 * Lets the cookie count on a read that one of our pages makes, and on a link to a staff page,
 * whose content the linking site cannot see.
 * @param {Pick<import('node:http').IncomingMessage, 'method' | 'url' | 'headers'>} request
 * @param {string | undefined} siteUrl
 */
export function admitStaffCookie({ method, url = '', headers }, siteUrl) {
  if (method !== 'GET' || !headers.cookie || headers.origin) return
  const from = headers['sec-fetch-site']
  if (from && from !== 'cross-site') return
  const path = decodeURIComponent(url.replace(/\?.*/s, ''))
  if (!from && headers.referer?.startsWith(`${siteUrl}/`)) headers['sec-fetch-site'] = 'same-origin'
  else if (STAFF_PAGE.test(path) && !ACTS.test(path)) headers['sec-fetch-site'] = 'none'
}
