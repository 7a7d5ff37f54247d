import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { findPerson } from '@/features/platform/addresses/find-person'
import { storedEmailAddress } from '@/lib/base/email-address'
import { Refusal } from '@/lib/base/errors'
import { requiredLine, tickBox } from '@/lib/base/input'
import { endpoint } from '@/lib/cms/endpoint'
import { erasePerson, exportPerson, summarisePerson, type Asked } from './person'
import { eraseHolder, exportHolder, findHolders } from './without-address'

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

const booking = z.object({ reference: requiredLine('The booking’s reference', 20) })
const holder = booking.extend({ holderId: requiredLine('The person’s id', 100) })

const aboutBooking = <Body>(
  action: string,
  body: z.ZodType<Body>,
  handle: (req: PayloadRequest, body: Body) => Promise<unknown>,
) =>
  endpoint({
    method: 'post',
    path: `/personal-data/booking/${action}`,
    allow: 'owner',
    body,
    handle,
  })

export const privacyEndpoints = [
  aboutBooking('find', booking, (req, { reference }) => findHolders(req, reference)),
  aboutBooking('export', holder, exportHolder),
  aboutBooking('erase', holder, eraseHolder),
  aboutPerson('find', summarisePerson),
  aboutPerson('export', exportPerson),
  aboutPerson('erase', async (req, asked) => {
    const erased = await erasePerson(req, asked)
    return { ...(await summarisePerson(req, asked)), ...erased }
  }),
]
