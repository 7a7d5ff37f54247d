import type { PayloadRequest } from 'payload'
import type { Trip } from '@/features/catalog/departures/queries'
import { extrasOnSale } from '@/features/catalog/extras/queries'
import type { OfferedExtra } from '@/features/catalog/extras/rules'
import { SINGLE_ROOM } from '@/features/sales/amendments/change-extras'
import { extrasTaken } from '@/features/sales/bookings/supplies'
import { namedTravellers } from '@/features/sales/bookings/travellers'
import { attemptsOf } from '@/features/sales/payments/attempts'
import { LABELS, standingOfKind, type Line } from '@/features/sales/statement/lines'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'
import { whyExtrasAreFixed, whyNotRemovable } from './own-extras'

/** A traveller, or the whole booking, who has an extra or could have it. */
export type Taker = {
  travellerId?: string
  name?: string
  booked?: { lineId: number; amountCents: number; isRemovable: boolean }
}

export type ListedExtra = {
  id: string
  name: string
  /** Set while it can be added. */
  offer?: Pick<OfferedExtra, 'description' | 'priceCents' | 'per'> & { isSoldOut: boolean }
  takers: Taker[]
}

const extraIdOf = ({ extra }: Line) => extra ?? SINGLE_ROOM

async function onSaleFor(req: PayloadRequest, booking: Booking): Promise<OfferedExtra[]> {
  const departure = await findOrRefuse(req, 'departures', idOf(booking.departure))
  const priceCents = departure.singleSupplementCents
  const extras = await extrasOnSale(req, departure)
  return priceCents == null
    ? extras
    : [{ id: SINGLE_ROOM, name: LABELS.room, priceCents, per: 'traveller' }, ...extras]
}

/** The rooms and extras that a booking has or can add, and who has each. */
export async function extrasList(req: PayloadRequest, booking: Booking, trip: Trip) {
  const isOpen = !whyExtrasAreFixed(booking, trip)
  const onSale = isOpen ? await onSaleFor(req, booking) : []
  const hasStock = onSale.some(({ stock }) => stock != null)
  const taken = hasStock ? await extrasTaken(req, idOf(booking.departure)) : undefined
  const attempts = await attemptsOf(req, booking.id)
  const travellers = namedTravellers(booking)
  const lines = standingOfKind(booking, 'room', 'extra')

  function listed(id: string): ListedExtra {
    const extra = onSale.find((each) => each.id === id)
    const had = lines.filter((line) => extraIdOf(line) === id)
    const isSoldOut = (taken?.get(id) ?? 0) >= (extra?.stock ?? Infinity)
    const takers = [{ id: undefined, name: undefined }, ...travellers].flatMap(
      ({ id: travellerId, name }): Taker[] => {
        const line = had.find(({ traveller }) => traveller === travellerId)
        if (!line) {
          const canAdd = extra?.per === (travellerId ? 'traveller' : 'booking') && !isSoldOut
          return canAdd ? [{ travellerId, name }] : []
        }
        const isRemovable = isOpen && !whyNotRemovable(booking, line, attempts)
        const booked = { lineId: line.id, amountCents: line.amountCents, isRemovable }
        return [{ travellerId, name, booked }]
      },
    )
    if (!extra) return { id, name: had[0]?.label ?? '', takers }
    const { name, description, priceCents, per } = extra
    return { id, name, offer: { description, priceCents, per, isSoldOut }, takers }
  }

  return [...new Set([...onSale.map(({ id }) => id), ...lines.map(extraIdOf)])].map(listed)
}
