import { z } from 'zod'
import { emailAddress } from '@/lib/base/email-address'
import { HONEYPOT } from '@/lib/base/honeypot'
import { optionalLine, optionalText, requiredLine, requiredText, tickBox } from '@/lib/base/input'

const MAX_MESSAGE_LENGTH = 10_000

export const inquirySchema = z.object({
  name: requiredLine('Name', 200),
  email: emailAddress,
  phone: optionalLine('Phone', 60),
  message: optionalText('Message', MAX_MESSAGE_LENGTH),
  subject: optionalLine('Subject', 200),
  source: optionalLine('Source', 200),
  /** A tour's id, slug or title. */
  tour: optionalLine('Tour', 200),
  tourInterest: optionalLine('Tour interest', 200),
  advertisingConsent: tickBox,
  [HONEYPOT]: z.unknown().optional(),
})

export const contactSchema = inquirySchema.extend({
  message: requiredText('Message', MAX_MESSAGE_LENGTH),
})

export type InquiryInput = z.output<typeof inquirySchema>
