import { z } from 'zod'
import { departureId } from '@/features/sales/bookings/schema'
import { emailAddress } from '@/lib/base/email-address'
import { optionalLine, optionalText, requiredLine, tickBox, wholeNumber } from '@/lib/base/input'
import { MAX_CENTS } from '@/lib/base/money'

const cents = (label: string, min: number) =>
  wholeNumber(`${label}, in cents,`, min, MAX_CENTS).nullish()
const key = optionalLine('The request’s key', 100)

export const approvalSchema = z.object({
  refundCents: cents('The refund', 0),
  reason: optionalLine('Reason', 200),
})

export const cancelSchema = approvalSchema.extend({
  /** Counted from 0. Without it the whole booking is cancelled. */
  traveller: wholeNumber('Traveller', 0, 499).nullish(),
  travellerId: optionalLine('The traveller’s id', 100),
  singleRoom: tickBox,
  approve: tickBox,
  key,
})

export const moveSchema = z.object({ departureId, keepPrice: tickBox, key })

export const entrySchema = z.object({
  departureId,
  name: requiredLine('Name', 200),
  email: emailAddress,
  phone: optionalLine('Phone', 60),
  groupSize: wholeNumber('Travellers', 1, 500).default(1),
  singleRooms: wholeNumber('Single rooms', 0, 500).default(0),
  specialRequests: optionalText('Special requests', 10_000),
  priceCents: cents('The price', 500),
  reason: optionalLine('Reason', 200),
  holdDays: wholeNumber('Days to hold', 1, 60).default(7),
  mailLink: tickBox,
  inquiryId: optionalLine('Inquiry', 24),
  key,
})

export type Entry = z.output<typeof entrySchema>

/** By booking id: `refund`, or the id of the departure to move to. */
export const choicesSchema = z.object({
  choices: z
    .record(
      z.string(),
      z.string().regex(/^(refund|[0-9a-f]{24})$/, 'Choose a move or a refund for each booking.'),
    )
    .default({}),
})
