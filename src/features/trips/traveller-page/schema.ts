import { z } from 'zod'
import { newExtraSchema, removalSchema } from '@/features/sales/amendments/schema'
import { controls } from '@/features/sales/bookings/schema'
import {
  byDetail,
  travellerDetails,
  type DetailName,
} from '@/features/sales/bookings/traveller-details'
import { storedEmailAddress } from '@/lib/base/email-address'
import {
  optionalDay,
  optionalLine,
  optionalText,
  requiredLine,
  wholeNumber,
} from '@/lib/base/input'
import { MAX_CENTS } from '@/lib/base/money'

function detailSchema(name: DetailName) {
  const { label, input } = travellerDetails[name]
  if (input === 'day') return optionalDay(label)
  return optionalLine(name === 'name' ? 'Name' : label, input.maxLength)
}

/** Every detail is optional, so that travellers can fill in the rest later. */
export const travellerSchema = z.object({
  travellerId: requiredLine('The traveller’s id (travellerId)', 100),
  /** What the page showed in each field before it was edited. */
  shown: z
    .record(
      z.string(),
      z.string('What was shown must be text.'),
      'What was shown must be an object.',
    )
    .default({}),
  ...byDetail(detailSchema),
})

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
