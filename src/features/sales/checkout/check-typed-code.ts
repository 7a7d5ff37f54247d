import type { PayloadRequest } from 'payload'
import type { z } from 'zod'
import { findDepartureOnSale } from '@/features/catalog/departures/queries'
import { bookingOfInvitation, findByKey, hashOfKey } from '@/features/sales/bookings/checkout-key'
import { usableCode } from '@/features/sales/bookings/price-order'
import { checkoutSchema } from '@/features/sales/bookings/schema'
import { findTypedCode } from '@/features/sales/discounts/find-code'
import type { Discount } from '@/features/sales/discounts/rules'
import { invitationOf } from '@/features/sales/waiting-list/offers'
import { requiredLine } from '@/lib/base/input'

export const typedCodeSchema = checkoutSchema
  .pick({ departureId: true, checkoutKey: true, offerToken: true })
  .extend({ discountCode: requiredLine('The discount code', 100) })

type TypedCode = z.output<typeof typedCodeSchema>

/** The visitor's own hold, whose use of the code must not count against them. */
async function ownBooking(
  req: PayloadRequest,
  { departureId, checkoutKey, offerToken }: TypedCode,
) {
  if (offerToken) return bookingOfInvitation(req, await invitationOf(req, offerToken, departureId))
  return checkoutKey ? findByKey(req, hashOfKey(req, checkoutKey.toLowerCase())) : undefined
}

/** What a code takes off this departure. It reserves nothing: holding the seats does. */
export async function checkTypedCode(req: PayloadRequest, typed: TypedCode): Promise<Discount> {
  const departure = await findDepartureOnSale(req, typed.departureId)
  await findTypedCode(req, typed.discountCode)
  const context = { departure, earlier: await ownBooking(req, typed) }
  const { id, code, percent, amountCents } = await usableCode(req, typed.discountCode, context)
  return { id, code, percent, amountCents }
}
