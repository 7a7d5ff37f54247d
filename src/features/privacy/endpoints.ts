import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { emailAddress } from '@/lib/email-address'
import { endpoint } from '@/lib/endpoint'
import { erasePerson, exportPerson, summarisePerson } from './person'

// All are POST, which keeps the address out of access logs.
const aboutPerson = (
  action: string,
  handle: (req: PayloadRequest, email: string) => Promise<unknown>,
) =>
  endpoint({
    method: 'post',
    path: `/personal-data/${action}`,
    allow: 'owner',
    body: z.object({ email: emailAddress }),
    handle: (req, { email }) => handle(req, email),
  })

export const privacyEndpoints = [
  aboutPerson('find', async (req, email) => ({ email, held: await summarisePerson(req, email) })),
  aboutPerson('export', exportPerson),
  aboutPerson('erase', async (req, email) => ({
    ...(await erasePerson(req, email)),
    email,
    held: await summarisePerson(req, email),
  })),
]
