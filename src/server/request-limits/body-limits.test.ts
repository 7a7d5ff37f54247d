import { expect, test } from 'vitest'
import { FIRST_STEPS } from '@/lib/cms/access'
import { bodyLimitFor } from './body-limits'

const limitFor = (path: string, user: object | null) =>
  bodyLimitFor({ path, isMultipart: true, user: user as never })

test.each(Object.entries(FIRST_STEPS))(
  'an owner who must first %s may send no more than a stranger, and is told why',
  (mustFirst, message) => {
    for (const path of [
      '/api/gallery-images',
      '/api/subscribers/import',
      '/api/bookings/import',
      '/api/payments/statement',
      '/api/tours',
    ])
      expect(limitFor(path, { role: 'owner', mustFirst })).toEqual({
        bytes: 64 * 1024,
        status: 403,
        message,
      })
  },
)

test('staff who save a long record after signing out are told to sign in', () => {
  expect(limitFor('/api/tours/1', null).message).toContain('sign in again')
})
