import { z } from 'zod'
import { emailAddress } from '@/lib/base/email-address'
import { HONEYPOT } from '@/lib/base/honeypot'
import { optionalLine, requiredLine, tickBox } from '@/lib/base/input'
import { MAX_TAG_LENGTH, tidyTags } from './tags'

export const signupSchema = z.object({
  email: emailAddress,
  firstName: optionalLine('First name', 200),
  source: optionalLine('Source', 200),
  download: optionalLine('download', 200),
  advertisingConsent: tickBox,
  [HONEYPOT]: z.unknown().optional(),
})

export type Signup = z.output<typeof signupSchema>

const optionalField = (label: string) => optionalLine(label, 200).optional()

/** The fields that staff may write. A subscriber's other fields are accepted and ignored. */
export const staffEditSchema = z.object({
  email: emailAddress.optional(),
  name: optionalField('Name'),
  source: optionalField('Source'),
  city: optionalField('City'),
  country: optionalField('Country'),
  tags: z.array(optionalLine('A tag', MAX_TAG_LENGTH), 'Tags must be a list.').optional(),
})

export const staffEntrySchema = staffEditSchema.extend({ email: emailAddress })

export const taggingSchema = z.object({
  tag: requiredLine('The tag', MAX_TAG_LENGTH).transform((tag) => tidyTags([tag]).join()),
  remove: tickBox,
  where: z.record(z.string(), z.unknown(), 'where must be a filter, or {} for everyone.'),
  search: optionalLine('The search', 200),
  /** The number of subscribers that the screen showed. */
  total: z.int('total must be a whole number.').optional(),
})

export type Tagging = z.output<typeof taggingSchema>
