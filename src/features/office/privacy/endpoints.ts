import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { findPerson } from '@/features/platform/addresses/find-person'
import { storedEmailAddress } from '@/lib/base/email-address'
import { Refusal } from '@/lib/base/errors'
import { tickBox } from '@/lib/base/input'
import { endpoint } from '@/lib/cms/endpoint'
import { erasePerson, exportPerson, summarisePerson, type Asked } from './person'

const body = z.object({
  email: storedEmailAddress,
  alone: tickBox,
  addresses: z.array(z.string(), 'addresses must be the list that “find” gave.').optional(),
})

async function requireAsShown(req: PayloadRequest, { email, alone }: Asked, shown: string[]) {
  const { addresses } = await findPerson(req, email, alone)
  if (addresses.some((address) => !shown.includes(address)))
    throw new Refusal(409, 'An address of this person has just been changed. Find them again.')
}

// All are POST, which keeps the address out of access logs.
const aboutPerson = (
  action: string,
  handle: (req: PayloadRequest, asked: Asked) => Promise<unknown>,
) =>
  endpoint({
    method: 'post',
    path: `/personal-data/${action}`,
    allow: 'owner',
    body,
    handle: async (req, { addresses, ...asked }) => {
      if (addresses) await requireAsShown(req, asked, addresses)
      return handle(req, asked)
    },
  })

export const privacyEndpoints = [
  aboutPerson('find', summarisePerson),
  aboutPerson('export', exportPerson),
  aboutPerson('erase', async (req, asked) => {
    const erased = await erasePerson(req, asked)
    return { ...(await summarisePerson(req, asked)), ...erased }
  }),
]
