import { z } from 'zod'
import { emailAddress } from '@/lib/base/email-address'
import { HONEYPOT } from '@/lib/base/honeypot'
import { optionalLine, optionalText, requiredLine, tickBox, wholeNumber } from '@/lib/base/input'
import { billingSchema } from './billing'
import { PLANS } from './quote'

const CHOOSE = 'Choose a departure (departureId).'

export const departureId = z.string(CHOOSE).regex(/^[0-9a-f]{24}$/, CHOOSE)

export const plan = z.enum(PLANS, `The plan must be one of: ${PLANS.join(', ')}.`).default('fee')

const EXTRAS = 'Give extras as a list of {id, count}, each extra once.'

const extras = z
  .array(
    z.object(
      { id: z.string(EXTRAS).max(24, EXTRAS), count: wholeNumber('The count', 0, 500).default(1) },
      EXTRAS,
    ),
    EXTRAS,
  )
  .max(100, EXTRAS)
  .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, EXTRAS)
  .default([])

/** What every action on a booking takes. `amend` says what each does. */
export const controls = z.object({
  key: optionalLine('The request’s key', 100),
  revision: wholeNumber('The revision', 0, 1e9).nullish(),
  shown: optionalLine('What was shown', 100),
  // Read strictly: a preview that was taken for "no" would be carried out.
  preview: z.boolean('Preview must be true or false.').nullish(),
  mail: z.boolean('Mail must be true or false.').nullish(),
})

export type Controls = Partial<z.output<typeof controls>>

/** The server prices a booking, so an `amount` is accepted and dropped like any unknown field. */
export const checkoutSchema = z.object({
  departureId,
  customerInfo: z.object(
    {
      name: requiredLine('Name', 200),
      email: emailAddress,
      phone: requiredLine('Phone', 60),
      groupSize: wholeNumber('Travellers', 1, 500).default(1),
      singleRooms: wholeNumber('Single rooms', 0, 500).default(0),
      specialRequests: optionalText('Special requests', 10_000),
    },
    'Give the name, email and phone of whoever books (customerInfo).',
  ),
  extras,
  discountCode: optionalLine('The discount code', 100),
  plan,
  /** Null takes back the details that an earlier call gave. */
  billing: billingSchema.nullish(),
  acceptTerms: z.literal(true, 'Please accept the terms to book.'),
  advertisingConsent: tickBox,
  checkoutKey: z.guid('The checkoutKey must be a UUID.').nullish(),
  /** From a waiting-list offer's link. */
  offerToken: z.string().max(500).nullish(),
  [HONEYPOT]: z.literal('', 'Leave this field empty.').optional(),
})

export type Checkout = z.output<typeof checkoutSchema>
