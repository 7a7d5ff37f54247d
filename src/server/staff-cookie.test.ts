import { expect, test } from 'vitest'
import { admitStaffCookie } from './staff-cookie.mjs'

const SITE = 'http://tours.example'
const crossSite = { 'sec-fetch-site': 'cross-site' }

function admitted(method: string, url: string, sent: Record<string, string>) {
  const headers: Record<string, string> = { cookie: 'payload-token=x', ...sent }
  admitStaffCookie({ method, url, headers }, SITE)
  return ['same-origin', 'none'].includes(headers['sec-fetch-site'] ?? '')
}

test.each([
  ['/admin/collections/bookings/1?x=%', crossSite],
  ['/preview/1', crossSite],
  ['/admin', {}],
  ['/api/inquiries', { referer: `${SITE}/` }],
  ['/admin/logout', { referer: `${SITE}/` }],
])('the cookie is accepted on GET %s with %o', (url, headers) => {
  expect(admitted('GET', url, headers)).toBe(true)
})

test.each([
  ['GET', '/api/inquiries/export', crossSite],
  ['GET', '/api/inquiries/export', {}],
  ['GET', '/api/inquiries', { referer: `${SITE}.elsewhere.example/` }],
  ['GET', '/admin', { origin: 'https://elsewhere.example' }],
  ['GET', '/admin/logout', crossSite],
  ['GET', '/admin/LOGOUT', {}],
  ['GET', '/admin/login?redirect=/admin/logout', crossSite],
  ['GET', '/admin/collections/tours/%63reate', crossSite],
  ['POST', '/admin', crossSite],
  ['POST', '/api/users/logout', { referer: `${SITE}/` }],
])('the cookie is not accepted on %s %s with %o', (method, url, headers) => {
  expect(admitted(method, url, headers)).toBe(false)
})
