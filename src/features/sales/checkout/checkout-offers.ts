import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import type { Offer } from '@/features/catalog/departures/offer'
import { isOfferedOn, type OfferedExtra } from '@/features/catalog/extras/rules'
import { extrasTaken, withSeatsWhere } from '@/features/sales/bookings/supplies'
import { whyNotValid } from '@/features/sales/discounts/rules'
import { operatorDay } from '@/lib/env/operator-day'
import type { Extra } from '@/payload-types'

/** `left` is null if there is no limit. */
export type ExtraOnSale = Omit<OfferedExtra, 'stock'> & { left: number | null }

/** An offer with all that the booking form asks about. */
export type CheckoutOffer = Offer & { extras: ExtraOnSale[]; takesCodes: boolean }

export async function withStockLeft(req: PayloadRequest, extras: Extra[], departureId: string) {
  const isCounted = extras.some(({ stock }) => stock != null)
  const taken = isCounted ? await extrasTaken(req, departureId) : undefined
  return extras.map(({ id, name, description, priceCents, per, stock }): ExtraOnSale => ({
    ...{ id, name, description, priceCents, per },
    left: stock == null ? null : Math.max(0, stock - (taken?.get(id) ?? 0)),
  }))
}

async function codesWithUsesLeft({ payload }: PayloadRequest) {
  const all = { depth: 0, pagination: false } as const
  const { docs: codes } = await payload.find({
    collection: 'discount-codes',
    ...all,
  })
  const limited = codes.filter(({ maxUses }) => maxUses != null).map(({ id }) => id)
  if (!limited.length) return codes
  const { docs: bookings } = await payload.find({
    collection: 'bookings',
    where: { ...withSeatsWhere(), discountCode: { in: limited } },
    select: { discountCode: true },
    ...all,
  })
  const uses = new Map<unknown, number>()
  for (const { discountCode } of bookings) uses.set(discountCode, (uses.get(discountCode) ?? 0) + 1)
  return codes.filter(({ id, maxUses }) => (uses.get(id) ?? 0) < (maxUses ?? Infinity))
}

export async function forCheckout(payload: Payload, offers: Offer[]): Promise<CheckoutOffer[]> {
  if (!offers.length) return []
  const req = await createLocalReq({}, payload)
  const [{ docs: extras }, codes] = await Promise.all([
    payload.find({
      collection: 'extras',
      where: { onSale: { equals: true } },
      sort: 'createdAt',
      depth: 0,
      pagination: false,
    }),
    codesWithUsesLeft(req),
  ])
  const today = operatorDay()
  return Promise.all(
    offers.map(async (offer) => ({
      ...offer,
      extras: await withStockLeft(
        req,
        extras.filter((extra) => isOfferedOn(extra, offer)),
        offer.id,
      ),
      takesCodes: codes.some((code) => !whyNotValid(code, offer.tourId, today)),
    })),
  )
}
