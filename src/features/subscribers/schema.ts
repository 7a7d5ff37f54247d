import { z } from 'zod'
import { emailAddress } from '@/lib/email-address'
import { HONEYPOT } from '@/lib/honeypot'
import { optionalLine, tickBox } from '@/lib/input'

export const signupSchema = z.object({
  email: emailAddress,
  firstName: optionalLine('First name', 200),
  source: optionalLine('Source', 200),
  advertisingConsent: tickBox,
  [HONEYPOT]: z.unknown().optional(),
})

export type Signup = z.output<typeof signupSchema>

const ifGiven = (label: string) => optionalLine(label, 200).optional()

/** What staff may write. The rest of a whole subscriber is accepted and ignored. */
export const staffEditSchema = z.object({
  email: emailAddress.optional(),
  name: ifGiven('Name'),
  source: ifGiven('Source'),
  city: ifGiven('City'),
  country: ifGiven('Country'),
})

export const staffEntrySchema = staffEditSchema.extend({ email: emailAddress })
