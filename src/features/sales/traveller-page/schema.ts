import { z } from 'zod'
import { storedEmailAddress } from '@/lib/base/email-address'
import { optionalDay, optionalLine, optionalText, wholeNumber } from '@/lib/base/input'
import { MAX_CENTS } from '@/lib/base/money'

/** Anything may be left for later. */
export const travellerSchema = z.object({
  index: wholeNumber('Traveller', 0, 499),
  travellerId: optionalLine('The traveller’s id', 100),
  /** What the page showed in each field before it was edited. */
  shown: z
    .record(
      z.string(),
      z.string('What was shown must be text.'),
      'What was shown must be an object.',
    )
    .default({}),
  name: optionalLine('Name', 200),
  birthDate: optionalDay('Date of birth'),
  nationality: optionalLine('Nationality', 100),
  passportExpiry: optionalDay('Passport expiry'),
  diet: optionalLine('Diet', 500),
  emergencyContact: optionalLine('Emergency contact', 500),
  insurance: optionalLine('Insurance', 500),
  roomSharing: optionalLine('Room sharing', 200),
})

export const cancelRequestSchema = z.object({
  message: optionalText('Message', 10_000),
  refundCents: wholeNumber('The refund', 0, MAX_CENTS).optional(),
})

export const linkRequestSchema = z.object({ email: storedEmailAddress })
