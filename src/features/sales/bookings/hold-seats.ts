import type { PayloadRequest } from 'payload'
import { originOfBooking } from '@/features/analytics/origin'
import { placeOfBooker } from '@/features/analytics/place-of-booker'
import {
  findBookableDeparture,
  type BookableDeparture,
} from '@/features/catalog/departures/queries'
import { holdTimes } from '@/features/catalog/seats/hold-times'
import {
  saleState,
  seatsWithinReach,
  without,
  type Seats,
  type View,
} from '@/features/catalog/seats/rules'
import { changeSeats, forDepartures, loadSeats, viewNow } from '@/features/catalog/seats/seat-maps'
import { noteConsent } from '@/features/platform/consent/advertising-consent'
import { countsHere, type TradeMode } from '@/features/platform/trade-mode/rules'
import { now } from '@/lib/base/clock'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { count } from '@/lib/base/words'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'
import { type Invitation, findByKey, hashOfKey } from './checkout-key'
import { oneHoldAtATime, refuseHoarding, visitorOf } from './hoarding'
import { largestParty, quoteFor } from './quote'
import { awaitsPayment, isHolding, keepsSeats, newReference, paidLessRefundsCents } from './rules'
import { placeOnSeatMap, saveBooking } from './save-booking'
import type { Checkout } from './schema'
import { termsOf, refuseLiveSample } from './terms'
import { mayHoldSeats, noteUnpaidHold } from './unpaid-holds'

type Options = { mode: TradeMode; invitation?: Invitation }

function checkParty(
  { groupSize, singleRooms }: Checkout['customerInfo'],
  departure: BookableDeparture,
) {
  const most = largestParty(departure)
  if (groupSize > most)
    throw fieldRefusal(
      'customerInfo.groupSize',
      `One booking can be for ${count(most, 'traveller')} at most.`,
    )
  if (singleRooms && departure.singleSupplementCents == null)
    throw fieldRefusal('customerInfo.singleRooms', 'This departure has no single rooms.')
  if (singleRooms > groupSize)
    throw fieldRefusal(
      'customerInfo.singleRooms',
      'There cannot be more single rooms than travellers.',
    )
}

function requireSeats(seats: Seats, available: number, wanted: number, view: View) {
  if (wanted <= available) return
  if (saleState(seats, view).status === 'closed' && !available)
    throw new Refusal(409, 'Booking for this departure has closed.')
  throw new Refusal(
    409,
    available
      ? `Only ${count(available, 'seat is', 'seats are')} left.`
      : "Sorry, we're fully booked!",
    { seatsLeft: available },
  )
}

const PRICED_FIELDS = [
  'departure',
  'groupSize',
  'singleRooms',
  'priceCents',
  'firstPaymentCents',
] as const

async function hold(
  req: PayloadRequest,
  checkout: Checkout,
  checkoutKey: string | undefined,
  { mode, invitation }: Options,
) {
  const { departureId, customerInfo } = checkout
  const earlier = await findByKey(req, checkoutKey)
  if (earlier?.status === 'cancelled' || (earlier && !countsHere(earlier.mode))) {
    throw new Refusal(409, 'This booking was cancelled. Please start again.', { startAgain: true })
  }
  // Money is on its way or has arrived, so there is nothing left to change.
  if (earlier && !awaitsPayment(earlier)) return earlier

  const departure = await findBookableDeparture(req, departureId)
  checkParty(customerInfo, departure)
  refuseLiveSample(departure, mode)

  const offered = await invitation?.take(req)
  const seats = await loadSeats(req, departureId)
  const view = viewNow()
  const activeHold = earlier && isHolding(earlier, view.at) ? earlier : undefined
  if (invitation && !offered && !activeHold) throw new Refusal(409, 'This offer is no longer open.')
  requireSeats(
    seats,
    seatsWithinReach(seats, offered?.claimId ?? earlier?.id ?? '', view),
    customerInfo.groupSize,
    view,
  )

  const visitor = visitorOf(req)
  if (!activeHold && !offered) await refuseHoarding(req, visitor)
  if (offered) await changeSeats(req, departureId, (map) => without(map, offered.claimId))
  if (checkout.advertisingConsent) await noteConsent(req, customerInfo.email, 'Checkout')

  const continuesHold = activeHold?.departure === departureId
  const holdsNoSeats = continuesHold
    ? Boolean(activeHold.holdsNoSeats)
    : !offered && !(await mayHoldSeats(req, departure, visitor))
  const terms = continuesHold ? activeHold : termsOf(departure, view.at)
  const newHoldEnd = new Date(
    Math.max(view.at.getTime() + holdTimes.checkout.ms, offered?.until.getTime() ?? 0),
  )
  const details = {
    ...customerInfo,
    ...quoteFor(terms, customerInfo.groupSize, customerInfo.singleRooms),
    mode,
    holdsNoSeats,
  }
  const start = {
    status: 'held',
    holdUntil: newHoldEnd.toISOString(),
    addressConfirmedAt: null,
    visitor,
  } as const

  if (!earlier) {
    const data = {
      ...termsOf(departure, view.at),
      ...details,
      ...start,
      checkoutKey,
      origin: await originOfBooking(req, customerInfo.email),
      ...(await placeOfBooker(req)),
      reference: newReference(),
      revision: 1,
      paidCents: 0,
      dueCents: details.priceCents,
    }
    const booking = await req.payload.create({ collection: 'bookings', data, depth: 0, req })
    await placeOnSeatMap(req, booking)
    return booking
  }

  const changes: Partial<Booking> = {
    ...(terms !== activeHold && terms),
    ...details,
    ...(!activeHold && start),
  }
  const differs = (field: keyof Booking) => field in changes && changes[field] !== earlier[field]
  const repriced = PRICED_FIELDS.some(differs)
  if (activeHold?.status === 'awaiting-transfer' && (repriced || differs('email'))) {
    throw new Refusal(
      409,
      'These seats are held for your transfer. Please write to us to change the booking.',
    )
  }
  if (repriced && paidLessRefundsCents(earlier))
    throw new Refusal(409, 'A part of this booking is paid. Please write to us to change it.')
  if (differs('departure'))
    await changeSeats(req, idOf(earlier.departure), (map) => without(map, earlier.id))
  return saveBooking(req, earlier, { ...changes, revision: earlier.revision + Number(repriced) })
}

/** Holds a party's seats. The same checkout key gets the same booking, and its hold is never extended. */
export async function holdSeats(
  req: PayloadRequest,
  checkout: Checkout,
  options: Options,
): Promise<Booking> {
  const key = options.invitation?.key ?? checkout.checkoutKey?.toLowerCase()
  const checkoutKey = key && hashOfKey(req, key)
  const earlier = await findByKey(req, checkoutKey)
  const departures = [checkout.departureId, ...(earlier ? [idOf(earlier.departure)] : [])]
  return oneHoldAtATime(req, () =>
    forDepartures(req, departures, async () => {
      const booking = await hold(req, checkout, checkoutKey, options)
      if (booking.status === 'held' && keepsSeats(booking, now()))
        await noteUnpaidHold(req, booking, 'checkout', [visitorOf(req)])
      return booking
    }),
  )
}
