import { z } from 'zod'
import { emailAddress } from '@/lib/base/email-address'
import { HONEYPOT } from '@/lib/base/honeypot'
import { optionalText, requiredLine, tickBox, wholeNumber } from '@/lib/base/input'

const CHOOSE = 'Choose a departure (departureId).'

export const departureId = z.string(CHOOSE).regex(/^[0-9a-f]{24}$/, CHOOSE)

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
  acceptTerms: z.literal(true, 'Please accept the terms to book.'),
  advertisingConsent: tickBox,
  checkoutKey: z.guid('The checkoutKey must be a UUID.').nullish(),
  /** From a waiting-list offer's link. */
  offerToken: z.string().max(500).nullish(),
  [HONEYPOT]: z.literal('', 'Leave this field empty.').optional(),
})

export type Checkout = z.output<typeof checkoutSchema>
