import { expect } from 'vitest'
import { listOffers } from '@/features/catalog/departures/queries'
import { holdSeats } from '@/features/sales/bookings/hold-seats'
import { checkoutSchema } from '@/features/sales/bookings/schema'
import { forCheckout } from '@/features/sales/checkout/checkout-offers'
import { unique, uniqueEmail } from '../../../support/api'
import { asStaff, shop, traveller } from '../../../support/shop'

async function create(collection: string, data) {
  const { status, json, text } = await asStaff('POST', `/${collection}?depth=0`, data)
  expect(status, text).toBe(201)
  return json.doc
}

export const newExtra = (fields) =>
  create('extras', { name: 'Extra night', priceCents: 9000, ...fields })

export const newCode = (fields) => create('discount-codes', { code: unique('code'), ...fields })

export async function newTour() {
  const data = { title: unique('Tour'), slug: unique('tour'), _status: 'published' } as const
  return (await shop.payload.create({ collection: 'tours', data })).id
}

/** A checkout that sends `order` with every call. */
export function ordering(departure: string, order, details = {}, address?: string) {
  const guest = traveller(departure, details, address)
  Object.assign(guest.body, order)
  return guest
}

/** The departure as its booking form gets it. */
export const offerOf = async (id: string) =>
  (await forCheckout(shop.payload, await listOffers(shop.payload, { id: { equals: id } })))[0]

export function holdIn(req, departureId: string, order) {
  const customerInfo = { name: 'Racer', email: uniqueEmail(), phone: '1' }
  const checkout = checkoutSchema.parse({ departureId, customerInfo, acceptTerms: true, ...order })
  return holdSeats(req, checkout, { mode: 'simulated' })
}

/** The fields that a refused save names. */
export const refusedFields = ({ status, json }) =>
  status === 400 ? Object.keys(json.fields ?? {}) : status
