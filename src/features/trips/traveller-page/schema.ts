import { z } from 'zod'
import { newExtraSchema, removalSchema } from '@/features/sales/amendments/schema'
import { controls } from '@/features/sales/bookings/schema'
import { storedEmailAddress } from '@/lib/base/email-address'
import { optionalLine, optionalText, wholeNumber } from '@/lib/base/input'
import { MAX_CENTS } from '@/lib/base/money'

export const cancelRequestSchema = z.object({
  message: optionalText('Message', 10_000),
  refundCents: wholeNumber('The refund', 0, MAX_CENTS).optional(),
})

export const paymentSchema = z.object({
  amountCents: wholeNumber('The amount, in cents,', 1, MAX_CENTS).nullish(),
  revision: controls.shape.revision,
  particulars: optionalLine('The particulars', 200),
})

export const newDatesSchema = z.object({
  answer: z.enum(['accept', 'leave'], 'The answer must be accept or leave.'),
  dates: optionalLine('The dates', 100),
  refundCents: cancelRequestSchema.shape.refundCents,
})

// Only staff can choose to mail nobody.
export const ownExtraSchema = newExtraSchema.omit({ mail: true })
export const ownRemovalSchema = removalSchema.omit({ mail: true })

export const linkRequestSchema = z.object({ email: storedEmailAddress })
