import { z } from 'zod'
import { requiredLine } from '@/lib/base/input'
import { endpoint } from '@/lib/cms/endpoint'
import { checkAddress } from './check-address'

export const verifyEmailEndpoint = endpoint({
  method: 'post',
  path: '/verify-email',
  allow: 'anyone',
  limit: { name: 'verify-email', times: 60, minutes: 10 },
  body: z.object({ email: requiredLine('Email', 320) }),
  handle: (_, { email }) => checkAddress(email),
})
