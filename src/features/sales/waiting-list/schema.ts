import { z } from 'zod'
import { departureId } from '@/features/sales/bookings/schema'
import { emailAddress } from '@/lib/base/email-address'
import { HONEYPOT } from '@/lib/base/honeypot'
import { optionalLine, optionalText, requiredLine, tickBox, wholeNumber } from '@/lib/base/input'

export const joinSchema = z.object({
  departureId,
  name: requiredLine('Name', 200),
  email: emailAddress,
  phone: optionalLine('Phone', 60),
  groupSize: wholeNumber('Travellers', 1, 10).default(1),
  message: optionalText('Message', 10_000),
  advertisingConsent: tickBox,
  [HONEYPOT]: z.unknown().optional(),
})

export type Joining = z.output<typeof joinSchema>
