import { z } from 'zod'
import { controls, departureId, plan } from '@/features/sales/bookings/schema'
import { emailAddress } from '@/lib/base/email-address'
import {
  optionalDay,
  optionalLine,
  optionalText,
  requiredLine,
  tickBox,
  wholeNumber,
} from '@/lib/base/input'
import { MAX_CENTS } from '@/lib/base/money'

const cents = (label: string, min: number) =>
  wholeNumber(`${label}, in cents,`, min, MAX_CENTS).nullish()
const key = optionalLine('The request’s key', 100)

const day = (label: string) => optionalDay(label).refine(Boolean, `${label} is required.`)

const travellerId = optionalLine('The traveller’s id', 100)

const optionalEmail = z.preprocess(
  (typed) => ((typeof typed === 'string' && !typed.trim()) || typed === null ? undefined : typed),
  emailAddress.optional(),
)

export const approvalSchema = controls.extend({
  refundCents: cents('The refund', 0),
  reason: optionalLine('Reason', 200),
})

export const cancelSchema = approvalSchema
  .extend({
    /** Without it the whole booking is cancelled. */
    travellerId,
    traveller: z.unknown().optional(),
    singleRoom: z.boolean('singleRoom must be true or false.').optional(),
    keepMoney: tickBox,
    approve: tickBox,
  })
  // Otherwise a call that still gives a position would cancel everyone.
  .refine(({ traveller, travellerId }) => traveller == null || travellerId, {
    path: ['travellerId'],
    message: 'Name the traveller by travellerId, not by position.',
  })

export const moveSchema = controls.extend({ departureId, keepPrice: tickBox, keepTerms: tickBox })

const AMOUNT = 'Enter an amount in cents other than zero. A negative one is a discount.'

export const chargeSchema = controls.extend({
  label: requiredLine('A label', 200),
  amountCents: z.int(AMOUNT).min(-MAX_CENTS, AMOUNT).max(MAX_CENTS, AMOUNT).refine(Boolean, AMOUNT),
  dueDate: optionalDay('The due date'),
})

export const newTravellerSchema = controls.extend({
  name: optionalLine('Name', 200),
  priceCents: cents('The price', 0),
})

export const newExtraSchema = controls.extend({
  extraId: requiredLine('An extra', 24),
  travellerId,
})

export const removalSchema = controls.extend({ lineId: wholeNumber('The line’s id', 0, 1e6) })

export const dueDateSchema = controls.extend({
  from: day('The present date'),
  to: day('The new date'),
})

export const holdSchema = controls.extend({ until: day('The last day') })

export const handOverSchema = controls.extend({
  /** Without it the whole booking is handed over. */
  travellerId,
  name: requiredLine('Name', 200),
  email: optionalEmail,
  phone: optionalLine('Phone', 60),
})

export const entrySchema = z.object({
  departureId,
  name: requiredLine('Name', 200),
  email: optionalEmail,
  phone: optionalLine('Phone', 60),
  groupSize: wholeNumber('Travellers', 1, 500).default(1),
  singleRooms: wholeNumber('Single rooms', 0, 500).default(0),
  specialRequests: optionalText('Special requests', 10_000),
  priceCents: cents('The price', 500),
  reason: optionalLine('Reason', 200),
  plan,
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
  /** By booking id: the revision that the screen showed. */
  revisions: z
    .record(z.string(), wholeNumber('A revision', 0, 1e9), 'Revisions must be an object.')
    .default({}),
})

export type Choices = z.output<typeof choicesSchema>
